#include "core/session/settled_fields.h"

#include "core/base/java.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/decorations.h"
#include "core/piece/traits/layer.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

QString settledValue(const Field& field)
{
    static const QRegularExpression keyNumber(uR"(\b(?:5[7-9]|6[0-3])\d{3}(?=\\*,0\\*,))"_s);
    static const QRegularExpression emptyEnd(
        uR"(^COUNTER\|false\|MAP\|{5}0\|0\|\|false\|{3}EQUALS\|*$|\|+$)"_s);
    QString value = field.value;
    if (field.name == "target"_L1 && field.type == FieldType::Text)
        return value.remove(emptyEnd);
    if (field.name == "access"_L1 && value.isEmpty())
        return u"player:"_s;
    if (const std::optional<double> number = field.name == "opacity"_L1 && field.type == FieldType::Real
                                                 ? java::parseDouble(value)
                                                 : std::nullopt)
        return java::toString(static_cast<float>(*number));
    return value.contains(u',') ? value.replace(keyNumber, u"57344"_s) : value;
}

/// The values, to be reached by their fields.
struct SettledValues {
    QString& operator()(const auto& field) { return values[field.spec.index]; }

    QStringList values;
};

void settleReturn(SettledValues& at)
{
    const auto& trait = field::returnToDeck;
    if (at(trait.version).toInt() < 2) {
        at(trait.ask) = flagText(at(trait.deck).isEmpty());
        at(trait.deckName) = at(trait.deck);
        at(trait.version) = u"2"_s;
    }
    at(trait.deck).clear();
    if (at(trait.ask) != "true"_L1)
        at(trait.prompt).clear();
}

/// With no key, a menu text does not show.
void settleMovedMark(SettledValues& at)
{
    const auto& trait = field::movedMark;
    if (at(trait.setKey).isEmpty())
        at(trait.setMenu).clear();
    if (at(trait.clearKey).isEmpty())
        at(trait.clearMenu).clear();
}

/// The rectangle becomes a polygon.
void settleButton(SettledValues& at)
{
    const auto& trait = field::button;
    if (std::exchange(at(trait.version), u"1"_s).toInt() > 0)
        return;
    const QPoint start(at(trait.x).toInt(), at(trait.y).toInt());
    const QPoint end = start + QPoint(at(trait.width).toInt(), at(trait.height).toInt());
    at(trait.corners) = u"4"_s;
    at.values.resize(trait.fields.size());
    for (const int number : {start.x(), start.y(), end.x(), start.y(), end.x(), end.y(), start.x(), end.y()})
        at.values.append(QString::number(number));
}

/// Letters with modifiers become keys, unless a command has several.
void settleLayer(SettledValues& at)
{
    const auto& trait = field::layer;
    const std::array commands{
        std::tuple(&trait.activateLetters, &trait.activateModifiers, &trait.activateKey),
        std::tuple(&trait.upLetters, &trait.upModifiers, &trait.upKey),
        std::tuple(&trait.downLetters, &trait.downModifiers, &trait.downKey)};
    const bool isOld = at(trait.version).toInt() == 0;
    if (isOld && std::ranges::any_of(commands, [&](const auto& command) {
            return at(*std::get<0>(command)).size() > 1;
        }))
        return;
    if (isOld)
        at(trait.alwaysActive) = flagText(at(trait.activateLetters).isEmpty());
    at(trait.version) = u"1"_s;
    for (const auto& [letters, modifiers, key] : commands) {
        const QString letter = std::exchange(at(*letters), {});
        const unsigned bits = std::exchange(at(*modifiers), u"0"_s).toUInt();
        const unsigned held = (bits | bits >> 6U) & 15U; // each modifier has an old bit and a new one
        if (isOld)
            at(*key) = letter.isEmpty()
                           ? letter
                           : u"%1,%2"_s.arg(int{letter.front().unicode()}).arg(held | held << 6U);
    }
}

} // namespace

QStringList settledFields(const TraitType& trait)
{
    SettledValues at;
    for (const Field& field : trait.fields().described())
        at.values.append(settledValue(field));
    if (trait.is(field::returnToDeck))
        settleReturn(at);
    else if (trait.is(field::movedMark))
        settleMovedMark(at);
    else if (trait.is(field::button))
        settleButton(at);
    else if (trait.is(field::layer))
        settleLayer(at);
    else if (trait.is(field::placeMarker))
        at(field::placeMarker.version) = u"1"_s;
    else if (trait.is(field::sheet) && at(field::sheet.key).isEmpty() && !at(field::sheet.letter).isEmpty())
        at(field::sheet.key) = u"%1,130"_s.arg(std::exchange(at(field::sheet.letter), {}).front().unicode());
    else if (trait.is(field::oldShape))
        at.values.prepend(u"1.0"_s);
    while (at.values.size() > trait.fields().layout().fields.size() && at.values.last().isEmpty()
           && !trait.is(field::oldShape))
        at.values.removeLast();
    return at.values;
}

QStringList TraitReadings::fieldsOf(const TraitType& trait)
{
    const auto known = m_settled.constFind(trait.text());
    return known == m_settled.cend() ? *m_settled.insert(trait.text(), settledFields(trait)) : *known;
}

bool TraitReadings::areSame(const TraitType& one, const TraitType& other)
{
    return one.text() == other.text()
           || (one.isKnown() && one.presentPrefix() == other.presentPrefix()
               && fieldsOf(one) == fieldsOf(other));
}

} // namespace hexlens
