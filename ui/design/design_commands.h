#pragma once

#include "ui/window/action_registry.h"

#include <QObject>

namespace hexlens {

class DesignDocument;
class DesignPage;

/// The commands that add to, change and take from the module, with their menus.
class DesignCommands : public QObject {
    Q_OBJECT

public:
    DesignCommands(DesignPage& page, ActionRegistry& actions, QMenu* edit, QMenu* module);

    /// Pictures become images, a table becomes pieces, a save a set-up, and anything else a file of the
    /// module.
    void takeFiles(const QStringList& paths);

private:
    DesignDocument& document() const;
    void fillAddMenu(QMenu* menu);
    void applyToChosen(const QString& title, const QString& order);
    void moveBy(int places);
    void rename();
    void renameName();
    void exportPieces();

    DesignPage* m_page;
};

} // namespace hexlens
