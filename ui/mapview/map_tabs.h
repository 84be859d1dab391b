#pragma once

#include "ui/document/document.h"

#include <QTabBar>

namespace hexlens {

class MapPane;

/// A tab for each map that the viewer may look at.
class MapTabs : public QTabBar {
    Q_OBJECT

public:
    explicit MapTabs(MapPane& pane);

    /// Turns to the tab under a piece that is being dragged.
    void turnToTabAt(QPoint onScreen);
    void turnBy(int tabs);

private:
    void onChanged(ChangeSet what);

    MapPane* m_pane;
    QList<const MapDefinition*> m_maps;
};

} // namespace hexlens
