#pragma once

#include "ui/mapview/map_panes.h"

#include <QPointer>

namespace hexlens {

/// A map among a chart window's tabs. It has a pane only while it shows, since each pane costs at every step.
class MapPage : public QWidget {
    Q_OBJECT

public:
    MapPage(MapPanes& panes, MapIndex map);
    ~MapPage() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void openPane();
    void closePane();

    MapPanes* m_panes;
    Module::Pointer m_module;
    MapIndex m_map;
    QPointer<MapPane> m_pane;
    std::optional<Camera> m_camera;
};

} // namespace hexlens
