#include "core/module/dice_button.h"

#include "core/codec/sequence.h"

namespace hexlens {
namespace {

std::optional<DiceButton::Kind> diceKindOf(const Element& element)
{
    using enum DiceButton::Kind;
    if (element.is("DiceButton"))
        return Plain;
    if (element.is("InternetDiceButton"))
        return Internet;
    return element.is("RandomTextButton") ? std::optional(RandomText) : std::nullopt;
}

DiceButton::Keep keepRuleOf(const Element& button)
{
    using enum DiceButton::Keep;
    const QString rule = button.value("keepOption", u">"_s);
    // VASSAL keeps the smallest or the largest even if keepDice is off.
    if (rule == u's' || rule == u'l')
        return rule == u's' ? Smallest : Largest;
    if (!button.flag("keepDice"))
        return All;
    if (rule == u'>' || rule == u'<')
        return rule == u'>' ? AtLeast : AtMost;
    return rule == u'=' ? Exactly : All;
}

} // namespace

std::optional<DiceButton> DiceButton::read(const Element& element)
{
    const std::optional<Kind> kind = diceKindOf(element);
    if (!kind)
        return std::nullopt;
    const bool prompts = element.flag("prompt");
    const auto asks = [&](const char* lock) { return prompts && !element.flag(lock); };
    const bool areTextsNumbers = element.flag("numeric");
    return DiceButton{
        .kind = *kind,
        .name = element.value("name"),
        .dice = {element.number("nDice", 2), element.number("nSides", 6), element.number("plus"),
                 element.number("addToTotal")},
        .prompts = prompts,
        .asks = {asks("lockDice"), asks("lockSides"), asks("lockPlus"), asks("lockAdd")},
        .keep = keepRuleOf(element),
        .keepLimit = element.number("keepCount", 1),
        .statedKeepLimit = element.value("keepCount"),
        .sorts = element.flag("sortDice"),
        .reportsTotal = element.flag("reportTotal") && (kind != Kind::RandomText || areTextsNumbers),
        .reportFormat = element.value("reportFormat", u"** $name$ = $result$ *** &lt;$PlayerName$&gt;"_s),
        .faceTexts = splitList(element.value("faces")),
        .areTextsNumbers = areTextsNumbers,
    };
}

bool DiceButton::drops(int value) const
{
    return (keep == Keep::AtLeast && value < keepLimit) || (keep == Keep::AtMost && value > keepLimit)
           || (keep == Keep::Exactly && value != keepLimit);
}

QList<int> DiceButton::kept(QList<int> values) const
{
    values.removeIf([this](int value) { return drops(value); });
    if (sorts || keepsByRank())
        std::ranges::sort(values);
    const qsizetype count =
        keepsByRank() ? std::clamp<qsizetype>(keepLimit, 0, values.size()) : values.size();
    return keep == Keep::Largest ? values.last(count) : values.first(count);
}

SymbolicDiceButton SymbolicDiceButton::read(const Element& element, qsizetype index)
{
    SymbolicDiceButton button{element.value("name"),
                              u"SpecialDiceButton%1"_s.arg(index),
                              {},
                              element.flag("resultChatter", true),
                              element.value("format", u"** $name$ = [$result1$] *** &lt;$PlayerName$&gt;"_s)};
    for (const Element* die : element.members("SpecialDie")) {
        QList<Face> faces;
        for (const Element* face : die->members("SpecialDieFace"))
            faces.append({face->value("text"), face->number("value"), face->value("icon")});
        button.dice.append({die->value("name"), die->value("format", u"$result$"_s), faces});
    }
    return button;
}

QList<VaslDiceButton> VaslDiceButton::all()
{
    const auto withControlAndShift = [](char letter) { return u"%1,195"_s.arg(int{letter}); };
    const QString f1 = u"112,0"_s;
    const QString f2 = u"113,0"_s;
    return {{u"Other"_s, true, f2},
            {u"IFT"_s, true, withControlAndShift('I')},
            {u"TH"_s, true, withControlAndShift('H')},
            {u"TK"_s, true, withControlAndShift('K')},
            {u"MC"_s, true, withControlAndShift('M')},
            {u"TC"_s, true, withControlAndShift('T')},
            {u"CC"_s, true, withControlAndShift('C')},
            {u"Rally"_s, true, withControlAndShift('R')},
            {u"Other"_s, false, f1},
            {u"SA"_s, false, withControlAndShift('S')},
            {u"RS"_s, false, withControlAndShift('D')}};
}

} // namespace hexlens
