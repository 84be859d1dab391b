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

} // namespace

Site Site::of(const Element& element)
{
    return {element.value("name"), element.value("owningBoard"), {element.number("x"), element.number("y")}};
}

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
        .padding = {std::max(element.number("edgeWidth"), 0), std::max(element.number("edgeHeight"), 0)},
        .background = element.colour("backgroundcolor").value_or(Rgba{255, 255, 255}),
        .stacking = readStacking(element),
        .layers = std::nullopt,
        .raisesMovedPieces = highlight == nullptr || highlight->flag("enabled", true),
        .onlyFor = std::nullopt,
        .deckSites = {},
    };
    if (map.name.isEmpty())
        map.name = map.numberedName();
    if (const Element* layers = element.member("LayeredPieceCollection"))
        map.layers = {layers->value("property"), splitList(layers->value("layerOrder"))};
    const bool isPrivate = element.is("PrivateMap") || element.is("PlayerHand") || element.has("side");
    if (isPrivate && !element.flag("visible"))
        map.onlyFor = splitList(element.value("side"));
    for (const Element* deck : element.members("DrawPile"))
        map.deckSites.append(Site::of(*deck));
    return map;
}

bool MapDefinition::hasVaslBoards() const
{
    const Element* picker = boardPickerOf(*element);
    return picker != nullptr && (picker->is("ASLBoardPicker") || picker->has(vaslLayoutAttribute));
}

QList<const Element*> MapDefinition::threadTools() const
{
    return element->members("LOS_Thread") + element->members("VASLThread");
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

QString MapDefinition::defaultLayout() const
{
    const Element* picker = boardPickerOf(*element);
    if (picker != nullptr && picker->has(vaslLayoutAttribute))
        return picker->value(vaslLayoutAttribute);
    if (const Element* setup = picker ? picker->member("setup") : nullptr; setup && !setup->text.isEmpty())
        return setup->text;
    const QList<const Element*> all = boards();
    if (all.size() != 1 || all.first()->flag("reversible"))
        return {};
    const QString board = joinSequence(QStringList{all.first()->value("name")}, '/');
    return joinSequence(QStringList{name + "BoardPicker"_L1, board, u"0"_s, u"0"_s}, '\t');
}

} // namespace hexlens
