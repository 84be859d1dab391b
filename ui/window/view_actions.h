#pragma once

#include "ui/window/workspace.h"

class QMenu;

namespace hexlens {

class MapTabs;

/// Zoom, overlays and going to a hex.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(const Workspace& workspace, MapTabs& tabs, QMenu* menu);

    const QList<QAction*>& toolBarActions() const { return m_toolBarActions; }

private:
    void fillMaps(QMenu* menu) const;
    void goToPlace();

    Workspace m_workspace;
    QList<QAction*> m_toolBarActions;
};

} // namespace hexlens
