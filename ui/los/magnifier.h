#pragma once

#include "ui/los/sights.h"

namespace hexlens {

/// The board's own pixels around the one that decides the line.
class Magnifier : public QWidget {
    Q_OBJECT

public:
    Magnifier(const MapPanes& panes, Sights& sights);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const MapPanes* m_panes;
    Sights* m_sights;
    SpriteLoader* m_loader;
};

} // namespace hexlens
