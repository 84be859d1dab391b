#include "core/game/scenario_info.h"

#include "core/base/java.h"
#include "core/base/text.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

bool isSwitch(const QString& field)
{
    return field == "true"_L1 || field == "false"_L1;
}

bool isYesOrNo(const QString& field)
{
    return field == "Yes"_L1 || field == "No"_L1;
}

/// Takes the conditions off the front of the fields, and leaves the public notes first.
decltype(ScenarioInfo::conditions) takeConditions(QStringList& rest)
{
    constexpr qsizetype six = 6;
    if (rest.size() >= 2 * six && std::ranges::all_of(rest.first(six), isSwitch)) {
        ScenarioInfo::Switches switches{rest.first(2 * six)};
        rest.remove(0, 2 * six);
        return switches;
    }
    const std::optional<int> nightRange = java::parseInt(rest.value(5).trimmed());
    if (!nightRange || !isYesOrNo(rest[4]))
        return {};
    ScenarioInfo::Weather weather{rest[0], rest[1], rest[2], rest[3], rest[4] == "Yes"_L1, *nightRange};
    rest.remove(0, six);
    if (rest.size() % 2 == 0) // this layout may leave the public notes out
        rest.prepend({});
    return weather;
}

/// Whether these are the public notes, and then each player's password and private notes. A miscount would
/// show a password as a note.
bool areNotes(const QStringList& rest)
{
    for (qsizetype i = 1; i < rest.size(); i += 2) {
        if (i + 1 == rest.size() ? !rest[i].isEmpty() : isSwitch(rest[i]) || isYesOrNo(rest[i]))
            return false;
    }
    return true;
}

constexpr qsizetype boobyTrapsAt = 8;

/// The private notes come in pairs, so the count cannot tell an old save without booby traps.
QStringList withBoobyTraps(QStringList fields)
{
    static const QStringList levels{u"?"_s, u"A"_s, u"B"_s, u"C"_s, u"-"_s};
    const auto isLevel = [&](qsizetype at) {
        return at < fields.size() - 1 && (levels.contains(fields[at].trimmed()) || fields[at].size() < 2);
    };
    if (!isLevel(boobyTrapsAt) || !isLevel(boobyTrapsAt + 1)) {
        fields.resize(std::max(fields.size(), boobyTrapsAt));
        fields.insert(boobyTrapsAt, 2, QString());
    }
    return fields;
}

} // namespace

ScenarioInfo ScenarioInfo::ofNewGame()
{
    const Side unknown{u"?"_s, u"?"_s, u"?"_s};
    return {u"Axis"_s, u"Axis"_s, u"1"_s, unknown, unknown, {}};
}

ScenarioInfo ScenarioInfo::parse(const QString& command)
{
    const QStringList fields = withBoobyTraps(splitSequence(command, '\t'));
    const auto at = [&](qsizetype index) { return fields.value(index).trimmed(); };
    ScenarioInfo info{at(1), at(2), at(3), {at(4), at(5), at(8)}, {at(6), at(7), at(9)}, {}};
    QStringList rest = fields.mid(boobyTrapsAt + 2);
    const auto conditions = takeConditions(rest);
    if (!areNotes(rest)) {
        info.unread = fields.mid(boobyTrapsAt + 2);
        return info;
    }
    info.conditions = conditions;
    info.notes = splitSequence(rest.value(0), '|').join(u'\n');
    for (qsizetype i = 1; i + 1 < rest.size(); i += 2)
        info.privateNotes.insert(PlayerId(rest[i]), splitSequence(rest[i + 1], '|').join(u'\n'));
    return info;
}

QString ScenarioInfo::write() const
{
    const auto known = [](const QString& value) { return value.isEmpty() ? u"?"_s : value; };
    const auto inOneLine = [](const QString& text) { return joinSequence(text.split(u'\n'), '|'); };
    QStringList fields{u"INFO"_s,
                       firstToMove,
                       phasingSide,
                       turn,
                       known(axis.elr),
                       known(axis.sniperNumber),
                       known(allied.elr),
                       known(allied.sniperNumber),
                       known(axis.boobyTraps),
                       known(allied.boobyTraps)};
    if (!unread.isEmpty())
        return joinSequence(fields + unread, '\t');
    if (const auto* switches = std::get_if<Switches>(&conditions))
        fields += switches->fields;
    if (const auto* weather = std::get_if<Weather>(&conditions))
        fields += QStringList{weather->sky,
                              weather->ground,
                              weather->windForce,
                              weather->windDirection,
                              weather->isNight ? u"Yes"_s : u"No"_s,
                              QString::number(weather->nightRange)};
    fields.append(inOneLine(notes));
    for (const auto& [owner, text] : privateNotes.asKeyValueRange()) {
        if (!text.isEmpty())
            fields += QStringList{owner.text(), inOneLine(text)};
    }
    return joinSequence(fields, '\t');
}

bool ScenarioInfo::isNight() const
{
    if (const auto* switches = std::get_if<Switches>(&conditions))
        return switches->fields.value(0) == "true"_L1;
    return nightRange().has_value();
}

std::optional<int> ScenarioInfo::nightRange() const
{
    const auto* weather = std::get_if<Weather>(&conditions);
    return weather != nullptr && weather->isNight ? std::optional(weather->nightRange) : std::nullopt;
}

} // namespace hexlens
