#include "core/vasl/boards/picture_rules.h"

#include <QSet>

namespace hexlens {
namespace {

/// A rule of a known name takes the place of the old one.
template <typename Rule>
Rule& enterRule(QList<Rule>& rules, const Rule& rule)
{
    const auto known = std::ranges::find(rules, rule.name, &Rule::name);
    return known == rules.end() ? rules.emplace_back(rule) : *known = rule;
}

template <typename Rule>
bool hasRule(const QList<Rule>& rules, const QString& name)
{
    return std::ranges::find(rules, name, &Rule::name) != rules.end();
}

ImageRule::Image ruleImageOf(const Element& tag)
{
    return {tag.value("image"), {numberIn(tag, "x").value_or(0), numberIn(tag, "y").value_or(0)}};
}

} // namespace

Rgb rgbOf(const Element& tag, const char* red, const char* green, const char* blue)
{
    Rgb rgb = 0;
    for (const char* part : {red, green, blue})
        rgb = rgb << 8U | static_cast<Rgb>(std::clamp(numberIn(tag, part).value_or(0), 0, 255));
    return rgb;
}

PictureRules PictureRules::read(const Element& table)
{
    PictureRules rules;
    ColourRule* colourRule = nullptr;
    UnderlayRule* underlay = nullptr;
    ImageRule* imageSet = nullptr;
    QSet<const Element*> declaredColours;
    for (const Element* list : table.descendants("colors")) {
        for (const Element* colour : list->members("color"))
            declaredColours.insert(colour);
    }
    for (const Element* row : table.descendants()) {
        const Element& tag = *row;
        const QString name = tag.value("name");
        if (declaredColours.contains(row)) {
            const QString terrain = tag.value("terrain");
            rules.colours.append({name, rgbOf(tag, "red", "green", "blue"),
                                  terrain == "UNKNOWN"_L1 ? QString() : terrain, numberIn(tag, "elevation")});
        } else if (tag.is("color") && underlay != nullptr) {
            underlay->colours.append(name);
        } else if (tag.is("colorSSR")) {
            colourRule = &enterRule(rules.colourRules, {name, {}});
        } else if (tag.is("colorMap") && colourRule != nullptr) {
            colourRule->swaps.append({tag.value("fromColor"), tag.value("toColor")});
        } else if (tag.is("underlaySSRule")) {
            underlay = &enterRule(rules.underlays, {name, tag.value("image"), {}});
        } else if (tag.is("overlaySSRule")) {
            imageSet = &enterRule(rules.imageRules, {name, {ruleImageOf(tag)}});
        } else if (tag.is("overlaySSRuleSet")) {
            imageSet = &enterRule(rules.imageRules, {name, {}});
        } else if (tag.is("overlaySSRuleImage") && imageSet != nullptr) {
            imageSet->images.append(ruleImageOf(tag));
        }
    }
    return rules;
}

PictureRules PictureRules::amendedBy(const PictureRules& board) const
{
    PictureRules rules = *this;
    // As in VASL, a board's colour rules are never applied: they only switch its colours on.
    if (!board.colourRules.isEmpty())
        rules.colours += board.colours;
    for (const UnderlayRule& rule : board.underlays)
        enterRule(rules.underlays, rule);
    for (const ImageRule& rule : board.imageRules)
        enterRule(rules.imageRules, rule);
    rules.underlays.removeIf([&](const UnderlayRule& rule) { return hasRule(rules.imageRules, rule.name); });
    return rules;
}

bool PictureRules::knows(const QString& rule) const
{
    return hasRule(colourRules, rule) || hasRule(underlays, rule) || hasRule(imageRules, rule);
}

std::optional<Rgb> PictureRules::colourNamed(const QString& name) const
{
    const auto found = std::ranges::find(colours.crbegin(), colours.crend(), name, &BoardColour::name);
    return found == colours.crend() ? std::nullopt : std::optional(found->rgb);
}

QHash<Rgb, Rgb> PictureRules::recolouring(const QStringList& rules) const
{
    QHash<Rgb, Rgb> table;
    for (const ColourRule& rule : colourRules) {
        if (!rules.contains(rule.name))
            continue;
        for (const auto& [fromName, toName] : rule.swaps) {
            const std::optional<Rgb> from = colourNamed(fromName);
            const std::optional<Rgb> to = colourNamed(toName);
            if (!from || !to || from == to)
                continue;
            if (!table.contains(*from))
                table.insert(*from, *to);
            std::ranges::replace(table, *from, *to);
        }
    }
    return table;
}

} // namespace hexlens
