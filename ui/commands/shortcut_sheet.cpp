#include "ui/commands/shortcut_sheet.h"

#include "core/base/text.h"
#include "ui/commands/menu_commands.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QMainWindow>
#include <QTextBrowser>

namespace hexlens {
namespace {

struct SheetSection {
    struct Line {
        QString keys;
        QString effect;
    };

    QString title;
    QList<Line> lines{};

    /// About how many lines of the page it takes.
    qsizetype length() const
    {
        qsizetype sum = 1;
        for (const Line& line : lines)
            sum += 1 + std::max(line.keys.size() / 20, line.effect.size() / 30);
        return sum;
    }
};

QString keyNames(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names.append(key.toString(QKeySequence::NativeText));
    return names.join(" / "_L1);
}

/// What the map's tools and the panels do by themselves, with no action in a menu.
QList<SheetSection> gestureSections()
{
    return {
        {Tr::tr("On the board"),
         {{Tr::tr("Wheel, pinch"), Tr::tr("Zoom about the pointer")},
          {Tr::tr("Drag with the middle or right button, or with Space held"), Tr::tr("Pan")},
          {Tr::tr("Arrows"), Tr::tr("Pan; with Shift, further")},
          {Tr::tr("Rest on a stack"), Tr::tr("See what is in it")},
          {Tr::tr("Click"), Tr::tr("Select a stack; with Alt, one piece; with Shift, add to the selection")},
          {Tr::tr("Double click"), Tr::tr("Expand or close a stack")},
          {Tr::tr("Drag from the bare board"), Tr::tr("Select all within the band")},
          {Tr::tr("Drag a piece"),
           Tr::tr("Move it; over a tab, to that map; with Shift at the end, without snapping")},
          {Tr::tr("Right click"), Tr::tr("The module's menu for the piece; in Edit, the Piece menu")},
          {keyNames({Qt::Key_Escape}), Tr::tr("Give up the drag, or select nothing")}}},
        {Tr::tr("Line of sight"),
         {{Tr::tr("Drag"), Tr::tr("Draw a line; with Ctrl, from or to the top floor")},
          {keyNames({Qt::Key_Up, Qt::Key_Down}), Tr::tr("Change the target's level")},
          {keyNames({Qt::CTRL | Qt::Key_Up, Qt::CTRL | Qt::Key_Down}), Tr::tr("Change the firer's level")},
          {keyNames({Qt::Key_Enter}), Tr::tr("Pin the line")},
          {keyNames({Qt::Key_Escape}), Tr::tr("Clear the line, and then put the tool away")}}},
        {Tr::tr("In the panels"),
         {{Tr::tr("Double click a value, or Enter"), Tr::tr("Edit it, in the Inspector and Game panels")},
          {Tr::tr("Drag a piece from a palette or the Module panel"), Tr::tr("Add it to the map")}}}};
}

QList<SheetSection> menuSections(const QMenuBar& menus)
{
    QList<SheetSection> sections;
    for (const MenuEntry& command : commandsOf(menus)) {
        if (command.keys.isEmpty())
            continue;
        if (sections.isEmpty() || sections.last().title != command.path.first())
            sections.append({command.path.first()});
        sections.last().lines.append({command.keys.join(" / "_L1), command.pathText(1)});
    }
    return sections;
}

/// Whole sections, in columns of about the same length.
QString sheetHtml(const QList<SheetSection>& sections, int columns, const QColor& band)
{
    qsizetype total = 0;
    for (const SheetSection& section : sections)
        total += section.length();
    QStringList tables(columns, QString());
    qsizetype before = 0;
    for (const SheetSection& section : sections) {
        QString& table = tables[(before + section.length() / 2) * columns / std::max<qsizetype>(total, 1)];
        table += u"<tr><th colspan='2' align='left' bgcolor='%1'>%2</th></tr>"_s.arg(
            band.name(), section.title.toHtmlEscaped());
        for (const SheetSection::Line& line : section.lines)
            table += u"<tr><td width='40%'>"_s + line.keys.toHtmlEscaped() + "</td><td>"_L1
                     + line.effect.toHtmlEscaped() + "</td></tr>"_L1;
        before += section.length();
    }
    QString html = u"<table width='100%' cellspacing='8'><tr>"_s;
    for (const QString& table : std::as_const(tables))
        html += "<td width='"_L1 + QString::number(100 / columns)
                + "%'><table width='100%' cellspacing='0' cellpadding='3'>"_L1 + table + "</table></td>"_L1;
    return html + "</tr></table>"_L1;
}

} // namespace

QWidget* showShortcutSheet(QMainWindow& window)
{
    auto* sheet = new QDialog(&window);
    sheet->setObjectName("shortcutSheet"_L1);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(Tr::tr("Mouse and keys"));
    const int columnWidth = 22 * window.fontMetrics().height();
    sheet->resize((window.size() * 0.92).boundedTo({4 * columnWidth, 2 * columnWidth}));

    auto* page = new QTextBrowser;
    page->setAccessibleName(sheet->windowTitle());
    page->setHtml(sheetHtml(gestureSections() + menuSections(*window.menuBar()),
                            std::clamp(sheet->width() / columnWidth, 1, 3),
                            window.palette().color(QPalette::Window)));
    tightColumn(sheet)->addWidget(page);
    sheet->show();
    return sheet;
}

} // namespace hexlens
