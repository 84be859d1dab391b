#pragma once

#include "ui/document/editor.h"
#include "ui/mapview/map_view.h"
#include "ui/widgets/banner.h"

namespace hexlens {

/// The parts of the window that its menus act on. The window owns them.
struct Workspace {
    QWidget* window;
    Document* document;
    Editor* editor;
    MapView* mapView;
    Banner* notice;
    /// Long work that the user asked for. The status bar shows its progress, and can cancel it.
    Job* task;
    /// A few words in the status bar.
    std::function<void(const QString&)> tell;
};

} // namespace hexlens
