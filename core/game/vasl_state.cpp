#include "core/game/vasl_state.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

/// The public notes, and then each player's password and private notes. VASL 6.7 puts the weather before
/// them, in two layouts. Empty if the layout is none that we know, since a miscount would show a password as
/// a note.
QStringList notesIn(QStringList rest)
{
    static const QStringList flags{u"true"_s, u"false"_s};
    static const QStringList answers{u"Yes"_s, u"No"_s};
    constexpr qsizetype conditions = 6;
    const auto isFlag = [](const QString& field) { return flags.contains(field); };
    if (rest.size() >= 2 * conditions && std::ranges::all_of(rest.first(conditions), isFlag)) {
        rest.remove(0, 2 * conditions);
    } else if (rest.size() >= conditions && answers.contains(rest[4]) && java::parseInt(rest[5].trimmed())) {
        rest.remove(0, conditions);
        if (rest.size() % 2 == 0) // this layout may leave the public notes out
            rest.prepend({});
    }
    for (qsizetype i = 1; i < rest.size(); i += 2) {
        if (i + 1 == rest.size() ? !rest[i].isEmpty() : isFlag(rest[i]) || answers.contains(rest[i]))
            return {};
    }
    return rest;
}

ScenarioInfo parseScenarioInfo(QStringList fields)
{
    constexpr qsizetype boobyTrapsAt = 8;
    // The private notes come in pairs, so the count cannot tell an old save without booby traps.
    static const QStringList boobyTrapLevels{u"?"_s, u"A"_s, u"B"_s, u"C"_s, u"-"_s};
    const auto isLevel = [&](qsizetype at) {
        return at < fields.size() - 1
               && (boobyTrapLevels.contains(fields[at].trimmed()) || fields[at].size() < 2);
    };
    if (!isLevel(boobyTrapsAt) || !isLevel(boobyTrapsAt + 1)) {
        fields.resize(std::max(fields.size(), boobyTrapsAt));
        fields.insert(boobyTrapsAt, 2, QString());
    }
    const auto at = [&](qsizetype index) { return fields.value(index).trimmed(); };
    const QStringList notes = notesIn(fields.mid(boobyTrapsAt + 2));
    ScenarioInfo info{at(1), at(2), at(3), {at(4), at(5), at(8)}, {at(6), at(7), at(9)}, notes.value(0)};
    for (qsizetype i = 1; i + 1 < notes.size(); i += 2)
        info.privateNotes.insert(PlayerId(notes[i]), notes[i + 1]);
    return info;
}

VaslNews::Artillery parseArtillery(const QStringList& fields)
{
    const auto number = [](const QString& text) { return java::parseInt(text).value_or(0); };
    const QStringList state = splitSequence(fields.value(3), ',');
    const ArtilleryPile pile{PlayerId(state[0]), state.value(1),
                             ArtilleryPile::Chits{number(state.value(2)), number(state.value(3))},
                             state.value(4).remove(u'\\')};
    return {number(fields.value(2)), fields.value(1) == "-"_L1 ? std::nullopt : std::optional(pile)};
}

} // namespace

std::optional<VaslNews> VaslNews::parse(const QString& command)
{
    if (command.startsWith("INFO\t"_L1))
        return VaslNews{parseScenarioInfo(splitSequence(command, '\t'))};
    if (command.startsWith("OBA/"_L1))
        return VaslNews{parseArtillery(splitSequence(command, '/'))};
    const QString name = command.section(u':', 0, 0);
    const QStringList values = command.section(u':', 1).split(u',');
    if (name == "LINK_PIECE"_L1 || name == "UNLINK_PIECE"_L1)
        return VaslNews{Link{{PieceId(values[0]), PieceId(values.value(1))}, name.startsWith(u'L')}};
    if (name == "ENABLE_DOUBLE_BLIND"_L1)
        return VaslNews{DoubleBlind{values[0] == "true"_L1}};
    if (name == "DOUBLE_BLIND"_L1)
        return VaslNews{BlindPlayer{command.section(u':', 1, 1), PlayerId(command.section(u':', 2, 2))}};
    if (name == "DOUBLE_BLIND_UPDATE"_L1)
        return VaslNews{};
    return std::nullopt;
}

void VaslState::take(const VaslNews& news)
{
    if (const auto* info = std::get_if<ScenarioInfo>(&news.content)) {
        scenario = *info;
    } else if (const auto* battery = std::get_if<VaslNews::Artillery>(&news.content)) {
        if (battery->pile)
            artillery.insert(battery->index, *battery->pile);
        else
            artillery.remove(battery->index);
    } else if (const auto* change = std::get_if<VaslNews::Link>(&news.content)) {
        links.removeAll(change->link);
        links.removeAll(PieceLink{change->link.to, change->link.from});
        if (change->isMade)
            links.append(change->link);
    } else if (const auto* doubleBlind = std::get_if<VaslNews::DoubleBlind>(&news.content)) {
        isDoubleBlind = doubleBlind->isOn;
    } else if (const auto* player = std::get_if<VaslNews::BlindPlayer>(&news.content)) {
        blindPlayers.insert(player->password, player->name);
    }
}

} // namespace hexlens
