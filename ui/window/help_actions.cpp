#include "ui/window/help_actions.h"

#include "ui/commands/command_palette.h"
#include "ui/commands/shortcut_sheet.h"
#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/window/action_registry.h"

#include <QMainWindow>

namespace hexlens {
namespace {

/// What a window lists of the module's maps and commands may be a secret to the next viewpoint.
void closeWithViewpoint(QWidget* shown, const Document& document)
{
    QObject::connect(&document, &Document::changed, shown, [shown](ChangeSet what) {
        if (what.testFlag(Change::Viewpoint))
            shown->close();
    });
}

} // namespace

void addHelpActions(ActionRegistry& actions, QMenu* menu, QMainWindow* window, const Document& document)
{
    QAction* palette = actions.add(
        menu, {"findCommand", Tr::tr("Find a &Command…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, "search"},
        window, [window, &document] {
            auto* shown = new CommandPalette(*window);
            closeWithViewpoint(shown, document);
            shown->show();
        });
    palette->setIconText(Tr::tr("Commands"));
    actions.add(menu, {"mouseHelp", Tr::tr("&Mouse and Keys"), {Qt::Key_F1}}, window, [window, &document] {
        delete window->findChild<QWidget*>("shortcutSheet"_L1);
        closeWithViewpoint(showShortcutSheet(*window), document);
    });
    menu->addSeparator();
    actions.add(menu, {"about", Tr::tr("&About Hexlens")}, window, [window] {
        QMessageBox* box = plainMessageBox(
            QMessageBox::NoIcon,
            Tr::tr("Hexlens %1\n\nA viewer and editor for VASSAL games, under the MIT licence. "
                   "It is not part of the VASSAL project.")
                .arg(QCoreApplication::applicationVersion()),
            window);
        box->setIconPixmap(applicationIcon().pixmap(64));
        box->open();
    });
}

} // namespace hexlens
