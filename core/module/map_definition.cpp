#include "core/module/map_definition.h"

#include "core/codec/sequence.h"

namespace hexlens {
namespace {

/// Gives an ordinary map VASL's boards. VASSAL passes over it, and so can still open our sample.
constexpr const char* vaslLayoutAttribute = "vaslLayout";

const Element* memberEndingIn(const Element& parent, QLatin1StringView suffix)
{
    const auto found = std::ranges::find_if(
        parent.children, [suffix](const Element& child) { return child.className.endsWith(suffix); });
    return found == parent.children.end() ? nullptr : &*found;
}

const Element* boardPickerOf(const Element& map)
{
    return memberEndingIn(map, "BoardPicker"_L1);
}

StackMetrics readStacking(const Element& map)
{
    const Element* element = memberEndingIn(map, "Metrics"_L1);
    const bool isHand = element ? element->is("HandMetrics") : map.is("PlayerHand");
    StackMetrics metrics = isHand ? StackMetrics{true, true, false, {12, 0}, {12, 0}} : StackMetrics{};
    if (!element)
        return metrics;
    metrics.isEnabled = !element->flag("disabled");
    metrics.closedStep = {element->number("unexSepX", metrics.closedStep.x()),
                          element->number("unexSepY", metrics.closedStep.y())};
    metrics.expandedStep = {element->number("exSepX", metrics.expandedStep.x()),
                            element->number("exSepY", metrics.expandedStep.y())};
    metrics.isVasl = element->is("ASLStackMetrics");
    metrics.blankColour = metrics.isVasl ? std::nullopt : element->colour("color");
    return metrics;
}

MapReports readReports(const Element& map)
{
    const QString move = u"$pieceName$ moves $previousLocation$ -> $location$ *"_s;
    return {map.value("moveWithinFormat", move), map.value("moveToFormat", move), map.value("createFormat"),
            map.value("changeFormat", u"$message$"_s), map.flag("onlyReportChangedLocation")};
}

} // namespace

bool MapDefinition::isMap(const Element& element)
{
    // A custom class is a map if it looks like one.
    return element.is("Map") || element.is("PrivateMap") || element.is("PlayerHand")
           || element.is("WidgetMap") || (element.has("mapName") && boardPickerOf(element) != nullptr);
}

MapDefinition MapDefinition::read(const Element& element, MapIndex index)
{
    const Element* highlight = element.member("HighlightLastMoved");
    MapDefinition map{
        .element = &element,
        .index = index,
        .name = element.value("mapName"),
        .statedName = element.value("mapName"),
        .padding = {std::max(element.number("edgeWidth"), 0), std::max(element.number("edgeHeight"), 0)},
        .background = element.colour("backgroundcolor").value_or(Rgba{255, 255, 255}),
        .stacking = readStacking(element),
        .layers = std::nullopt,
        .raisesMovedPieces = highlight == nullptr || highlight->flag("enabled", true),
        .onlyFor = std::nullopt,
        .owners = element.has("side") ? std::optional(splitList(element.value("side"))) : std::nullopt,
        .deckSites = {},
        .reports = readReports(element),
        .marksMoved = element.value("markMoved") != "Never"_L1,
        .moveKey = element.value("moveKey"),
        .boardLender = element.value("useBoards"),
    };
    if (map.name.isEmpty())
        map.name = map.numberedName();
    // Each takes the place of those before it.
    for (const Element* layers : element.members("LayeredPieceCollection"))
        map.layers = {layers->value("property"), splitList(layers->value("layerOrder"))};
    const bool isPrivate = element.is("PrivateMap") || element.is("PlayerHand") || map.owners;
    if (isPrivate && !element.flag("visible"))
        map.onlyFor = map.owners.value_or(QStringList());
    for (const Element* deck : element.members("DrawPile"))
        map.deckSites.append(Site::of(*deck));
    return map;
}

bool MapDefinition::hasVaslBoards() const
{
    const Element* picker = boardPickerOf(*element);
    return picker != nullptr && (picker->is("ASLBoardPicker") || picker->has(vaslLayoutAttribute));
}

QList<ThreadTool> MapDefinition::threads() const
{
    QList<ThreadTool> tools;
    for (const Element* tool : element->members("LOS_Thread") + element->members("VASLThread"))
        tools.append(ThreadTool::read(*tool));
    return tools;
}

QList<MapShader> MapDefinition::shaders() const
{
    QList<MapShader> found;
    for (const Element* shader : element->members("MapShader"))
        found.append(MapShader::read(*shader));
    return found;
}

QList<SelectionMark> MapDefinition::selectionMarks() const
{
    QList<SelectionMark> marks;
    for (const Element* group : element->members("SelectionHighlighters")) {
        for (const Element* highlighter : group->members("SelectionHighlighter"))
            marks.append(SelectionMark::read(*highlighter));
    }
    return marks;
}

bool MapDefinition::opensAtStart() const
{
    return !element->flag("launch") && !element->is("WidgetMap") && !owners;
}

QList<SetupSite> MapDefinition::setupSites() const
{
    QList<SetupSite> sites;
    for (const Element* member : element->members()) {
        if (const std::optional<SetupSite> site = SetupSite::read(*member))
            sites.append(*site);
    }
    return sites;
}

QList<DeckMenuCommand> MapDefinition::commandsOfDeck(const QString& deck) const
{
    QList<DeckMenuCommand> commands;
    for (const Element* pile : element->members("DrawPile")) {
        if (pile->value("name") != deck)
            continue;
        for (const Element* member : pile->members()) {
            if (const std::optional<DeckMenuCommand> entry = DeckMenuCommand::read(*member))
                commands.append(*entry);
        }
    }
    return commands;
}

QString MapDefinition::numberedName() const
{
    return u"Map%1"_s.arg(qToUnderlying(index));
}

QList<const Element*> MapDefinition::boards() const
{
    const Element* picker = boardPickerOf(*element);
    QList<const Element*> boards = picker ? picker->members() : QList<const Element*>();
    boards.removeIf([](const Element* member) { return !member->kind().endsWith("Board"_L1); });
    return boards;
}

QStringList MapDefinition::boardNames() const
{
    QStringList names;
    for (const Element* board : boards())
        names.append(board->value("name"));
    return names;
}

QString MapDefinition::defaultLayout() const
{
    const Element* picker = boardPickerOf(*element);
    if (picker != nullptr && picker->has(vaslLayoutAttribute))
        return picker->value(vaslLayoutAttribute);
    const Element* setup = picker ? picker->member("setup") : nullptr;
    return setup ? setup->text : QString();
}

std::optional<QString> MapDefinition::onlyBoard() const
{
    const QList<const Element*> all = boards();
    if (all.size() != 1 || all.first()->flag("reversible"))
        return std::nullopt;
    return all.first()->value("name");
}

} // namespace hexlens
