#include "ui/window/help_actions.h"

#include "core/base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace hexlens {
namespace {

QString mouseHelp()
{
    const QList<std::pair<QString, QString>> rows{
        {Tr::tr("Wheel"), Tr::tr("Zoom about the pointer")},
        {Tr::tr("Middle or right button, Space and drag, arrows"), Tr::tr("Pan")},
        {Tr::tr("Rest on a stack"), Tr::tr("See what is in it")},
        {Tr::tr("Click"), Tr::tr("Select a stack; with Alt, one piece; with Shift, add to the selection")},
        {Tr::tr("Double click"), Tr::tr("Expand or close a stack")},
        {Tr::tr("Drag from the bare board"), Tr::tr("Select all within the band")},
        {Tr::tr("Drag a piece"),
         Tr::tr("Move it; over a tab, to that map; with Shift at the end, without snapping")},
        {Tr::tr("Right click"), Tr::tr("The Piece menu; in play, the module's own")},
        {Tr::tr("F10, and drag"),
         Tr::tr("Draw a line of sight, or measure a range. Up and Down change the level")},
        {Tr::tr("Double click a value, or Enter"), Tr::tr("Edit it, in the Inspector and Game panels")},
    };
    QString html = u"<table cellspacing='6'>"_s;
    for (const auto& [gesture, effect] : rows)
        html += u"<tr><th align='left'>%1</th><td>%2</td></tr>"_s.arg(gesture.toHtmlEscaped(),
                                                                      effect.toHtmlEscaped());
    return html + u"</table><p>%1</p>"_s.arg(Tr::tr("The menus show every other key."));
}

} // namespace

void addHelpActions(QMenu* menu, QWidget* window)
{
    addMenuAction(menu, {"mouseHelp", Tr::tr("&Mouse and Keys"), {QKeySequence::HelpContents}}, window,
                  [window] {
                      QMessageBox* box = plainMessageBox(QMessageBox::NoIcon, mouseHelp(), window);
                      box->setTextFormat(Qt::RichText);
                      box->open();
                  });
    addMenuAction(menu, {"about", Tr::tr("&About Hexlens")}, window, [window] {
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
