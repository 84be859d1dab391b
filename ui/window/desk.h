#pragma once

#include "ui/document/editor.h"
#include "ui/document/identity.h"
#include "ui/document/module_catalog.h"
#include "ui/mapview/map_panes.h"
#include "ui/widgets/banner.h"
#include "ui/window/action_registry.h"

namespace hexlens {

/// The parts of the window that its menus act on. The window owns them.
struct Desk {
    QWidget* window;
    Document* document;
    Editor* editor;
    MapPanes* panes;
    ActionRegistry* actions;
    Banner* notice;
    /// Long work that the user asked for. The status bar shows its progress, and can cancel it.
    Job* task;
    Identity* identity;
    ModuleCatalog* catalog;
    /// A few words in the status bar.
    std::function<void(const QString&)> tell;

    MapPane& activePane() const { return panes->active(); }
};

} // namespace hexlens
