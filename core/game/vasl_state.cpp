#include "core/game/vasl_state.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

VaslNews::Artillery parseArtillery(const QStringList& fields)
{
    using Change = VaslNews::Artillery::Change;
    const auto number = [](const QString& text) { return java::parseInt(text).value_or(0); };
    const int position = number(fields.value(2));
    if (fields.value(1) == "-"_L1)
        return {Change::Remove, position};
    const QStringList state = splitSequence(fields.value(3), ',');
    return {fields.value(1) == "+"_L1 ? Change::Add : Change::Draw,
            position,
            {PlayerId(state[0]), state.value(1),
             ArtilleryPile::Chits{number(state.value(2)), number(state.value(3))},
             state.value(4).remove(u'\\'), state.mid(5)}};
}

/// The fields come in threes: the owner's name, the piece, and the piece that saw it.
VaslNews::Reveal parseReveal(const QStringList& fields)
{
    VaslNews::Reveal reveal;
    for (qsizetype i = 2; i < fields.size(); i += 3)
        reveal.pieces.append(PieceId(fields[i]));
    return reveal;
}

/// Each of VASL's switch commands, with the global property that it sets.
constexpr std::array<std::pair<QLatin1StringView, QLatin1StringView>, 7> switchCommands{{
    {"command.shader.night"_L1, "NightShaderVisibility"_L1},
    {"command.shader.low_vis"_L1, "LowVisShaderVisibility"_L1},
    {"command.shader.dust"_L1, "DustShaderVisibility"_L1},
    {"command.shader.heat"_L1, "HeatHazeShaderVisibility"_L1},
    {"command.shader.sun_bln"_L1, "SunBlindShaderVisibility"_L1},
    {"command.shader.fog"_L1, "FogShaderVisibility"_L1},
    {"command.los.persistelevation"_L1, "PersistElevation"_L1},
}};

/// They register a player, ask a question or keep a list in his own program, and change no game.
constexpr std::array commandsWithoutEffect{"DOUBLE_BLIND_UPDATE"_L1, "HIP_FORT"_L1, "HIP_QUERY"_L1,
                                           "ADDALL_NOROI"_L1, "REMOVEALL_NOROI"_L1};

void takeArtillery(QList<ArtilleryPile>& piles, const VaslNews::Artillery& news)
{
    using Change = VaslNews::Artillery::Change;
    const bool isThere = news.position >= 0 && news.position < piles.size();
    if (news.change == Change::Add)
        piles.insert(std::clamp<qsizetype>(news.position, 0, piles.size()), news.pile);
    else if (isThere && news.change == Change::Draw)
        piles[news.position] = news.pile;
    else if (isThere)
        piles.removeAt(news.position);
}

} // namespace

QString ArtilleryPile::write() const
{
    const Chits left = chits.value_or(Chits{0, 0});
    return joinSequence(
        QStringList{owner.text(), label, QString::number(left.red), QString::number(left.black), drawn}
            + observer,
        ',');
}

QString VaslNews::Artillery::write() const
{
    QStringList fields{u"OBA"_s, QChar::fromLatin1(static_cast<char>(change)), QString::number(position)};
    if (change != Change::Remove)
        fields.append(pile.write());
    return joinSequence(fields, '/');
}

QString VaslNews::Link::write() const
{
    return u"%1:%2,%3"_s.arg(isMade ? "LINK_PIECE"_L1 : "UNLINK_PIECE"_L1, link.from.text(), link.to.text());
}

std::optional<QString> VaslNews::Switch::write() const
{
    for (const auto& [command, name] : switchCommands) {
        if (name == property)
            return u"%1|%2"_s.arg(command, isOn ? "true"_L1 : "false"_L1);
    }
    return std::nullopt;
}

std::optional<VaslNews> VaslNews::parse(const QString& command)
{
    if (command.startsWith("INFO\t"_L1))
        return VaslNews{ScenarioInfo::parse(command)};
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
    if (name == "HIP_REVEAL"_L1)
        return VaslNews{parseReveal(command.split(u':'))};
    if (std::ranges::any_of(commandsWithoutEffect, [&](QLatin1StringView known) { return name == known; }))
        return VaslNews{};
    for (const auto& [start, property] : switchCommands) {
        if (command.section(u'|', 0, 0) == start)
            return VaslNews{Switch{property, command.section(u'|', 1) == "true"_L1}};
    }
    return std::nullopt;
}

void VaslState::take(const VaslNews& news)
{
    if (const auto* info = std::get_if<ScenarioInfo>(&news.content)) {
        scenario = *info;
    } else if (const auto* battery = std::get_if<VaslNews::Artillery>(&news.content)) {
        takeArtillery(artillery, *battery);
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
