#include "core/boards/picture_rules.h"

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

ImageRule::Image ruleImageOf(const XmlTag& tag)
{
    return {tag.text("image"), {tag.number("x").value_or(0), tag.number("y").value_or(0)}};
}

} // namespace

Rgb rgbOf(const XmlTag& tag, const char* red, const char* green, const char* blue)
{
    Rgb rgb = 0;
    for (const char* part : {red, green, blue})
        rgb = rgb << 8U | static_cast<Rgb>(std::clamp(tag.number(part).value_or(0), 0, 255));
    return rgb;
}

PictureRules PictureRules::read(const QList<XmlTag>& tags)
{
    PictureRules rules;
    ColourRule* colourRule = nullptr;
    UnderlayRule* underlay = nullptr;
    ImageRule* imageSet = nullptr;
    for (const XmlTag& tag : tags) {
        const QString name = tag.text("name");
        if (tag.is("color") && tag.parent == "colors"_L1) {
            const QString terrain = tag.text("terrain");
            rules.colours.append({name, rgbOf(tag, "red", "green", "blue"),
                                  terrain == "UNKNOWN"_L1 ? QString() : terrain, tag.number("elevation")});
        } else if (tag.is("color") && underlay != nullptr) {
            underlay->colours.append(name);
        } else if (tag.is("colorSSR")) {
            colourRule = &enterRule(rules.colourRules, {name, {}});
        } else if (tag.is("colorMap") && colourRule != nullptr) {
            colourRule->swaps.append({tag.text("fromColor"), tag.text("toColor")});
        } else if (tag.is("underlaySSRule")) {
            underlay = &enterRule(rules.underlays, {name, tag.text("image"), {}});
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
