#pragma once

#include "ui/los/sights.h"

namespace hexlens {

/// The ground, the obstacles and the line, as seen from the side.
class SideView : public QWidget {
    Q_OBJECT

public:
    explicit SideView(Sights& sights);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Sights* m_sights;
};

} // namespace hexlens
