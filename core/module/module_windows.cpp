#include "core/module/module_windows.h"

#include "core/base/text.h"
#include "core/codec/sequence.h"
#include "core/module/map_definition.h"
#include "core/module/setup_site.h"

namespace hexlens {
namespace {

WindowPart::Kind kindOfContainer(const Element& element)
{
    if (element.is("TabWidget"))
        return WindowPart::Kind::Tabs;
    return element.is("ListWidget") || element.is("BoxWidget") ? WindowPart::Kind::List
                                                               : WindowPart::Kind::Panel;
}

WindowPart readWindowPart(const Element& element)
{
    using enum WindowPart::Kind;
    if (isPieceSlot(element))
        return {.kind = Piece, .name = element.componentName(), .element = &element};
    if (MapDefinition::isMap(element))
        return {.kind = Map, .name = element.componentName(), .element = &element};
    if (element.is("Chart") || element.is("HtmlChart"))
        return {element.is("Chart") ? Picture : Page, element.value("chartName"), element.value("fileName")};

    WindowPart part{kindOfContainer(element), element.componentName()};
    if (element.flag("fixed"))
        part.columns = std::max(element.number("nColumns", 3), 1);
    else if (element.flag("vert"))
        part.columns = 1;
    for (const Element* member : element.members())
        part.parts.push_back(readWindowPart(*member));
    return part;
}

Inventory::Order inventoryOrderOf(const Element& element)
{
    using enum Inventory::Order;
    if (!element.flag("sortPieces", true))
        return AsFound;
    if (element.value("sorting") == "numeric"_L1)
        return Number;
    return element.value("sorting") == "length"_L1 ? Length : Alphabet;
}

QStringList namesListedIn(const QString& list)
{
    QStringList names = splitList(list);
    names.removeAll(QString());
    return names;
}

} // namespace

QList<const Element*> WindowPart::pieces() const
{
    QList<const Element*> found;
    if (kind == Kind::Piece)
        found.append(element);
    for (const WindowPart& part : parts)
        found += part.pieces();
    return found;
}

WindowButton WindowButton::read(const Element& element)
{
    const QString oldName = element.value("label", element.value("entryName"));
    return {element.value("name", oldName), element.value("text", oldName), element.value("tooltip"),
            element.value("icon"), element.value("hotkey")};
}

Inventory Inventory::read(const Element& element)
{
    return {.filter = element.value("include"),
            .groupBy = namesListedIn(element.value("groupBy")),
            .groupFormat = element.value("nonLeafFormat", u"$PropertyValue$"_s),
            .pieceFormat = element.value("leafFormat", u"$PieceName$"_s),
            .sortFormat = element.value("sortFormat", u"$PieceName$"_s),
            .order = inventoryOrderOf(element),
            .showsPieces = !element.flag("foldersOnly"),
            .drawsPictures = element.flag("drawPieces", true),
            .sides = namesListedIn(element.value("sides"))};
}

QList<ModuleWindow> ModuleWindow::allOf(const Element& root)
{
    QList<ModuleWindow> windows;
    for (const Element* element : root.members()) {
        if (element->is("ChartWindow"))
            windows.append({Kind::Charts, WindowButton::read(*element), readWindowPart(*element)});
        else if (element->is("PieceWindow") && !element->flag("hidden"))
            windows.append({Kind::Palette, WindowButton::read(*element), readWindowPart(*element)});
        else if (element->is("Inventory"))
            windows.append({Kind::Inventory, WindowButton::read(*element), {}, Inventory::read(*element)});
    }
    return windows;
}

std::optional<HelpEntry> HelpEntry::read(const Element& element)
{
    const QString title = element.value("title");
    if (element.is("BrowserHelpFile"))
        return HelpEntry{
            Kind::Page, title,
            u"help/%1/%2"_s.arg(QString(title).replace(u' ', u'_'), element.value("startingPage"))};
    if (element.is("BrowserPDFFile"))
        return HelpEntry{Kind::Pdf, title, element.value("pdfFile")};
    if (element.is("HelpFile") || element.is("AboutScreen"))
        return HelpEntry{element.is("HelpFile") ? Kind::Page : Kind::Picture, title,
                         element.value("fileName")};
    return std::nullopt;
}

QList<HelpEntry> HelpEntry::allOf(const Element& root)
{
    QList<HelpEntry> entries;
    for (const Element* documentation : root.members("Documentation")) {
        for (const Element* element : documentation->members()) {
            if (const std::optional<HelpEntry> entry = read(*element))
                entries.append(*entry);
        }
    }
    return entries;
}

} // namespace hexlens
