#include "core/queries/vasl_report.h"

#include "core/module/vasl_tools.h"

namespace hexlens {
namespace {

QStringList describeCrop(const VaslBoard& board)
{
    const CropLimits kept = CropLimits::of(board.choice, *board.archive);
    const auto [first, last] = board.archive->cornerHexes();
    QStringList parts;
    if (kept.firstColumn || kept.lastColumn)
        parts.append(Tr::tr("%1 to %2", "columns of a board")
                         .arg(HexLabel::columnName(kept.firstColumn.value_or(first.column)),
                              HexLabel::columnName(kept.lastColumn.value_or(last.column))));
    if (kept.hasFullHexes)
        parts.append(Tr::tr("full hexes"));
    if (kept.firstRow || kept.lastRow)
        parts.append(Tr::tr("rows %1 to %2")
                         .arg(kept.firstRow.value_or(first.row))
                         .arg(kept.lastRow.value_or(last.row)));
    return parts;
}

QString describeSide(const ScenarioInfo::Side& side)
{
    QStringList parts;
    for (const auto& [pattern, value] : {std::pair{Tr::tr("ELR %1"), side.elr},
                                         {Tr::tr("SAN %1"), side.sniperNumber},
                                         {Tr::tr("booby traps %1"), side.boobyTraps}}) {
        if (!value.isEmpty() && value != u'?')
            parts.append(pattern.arg(value));
    }
    return parts.join(", "_L1);
}

QString describeConditions(const ScenarioInfo& info)
{
    QStringList parts;
    if (const auto* weather = std::get_if<ScenarioInfo::Weather>(&info.conditions)) {
        parts = {weather->sky, Tr::tr("EC %1").arg(weather->ground)};
        if (weather->windForce != "None"_L1)
            parts.append(Tr::tr("%1, direction %2", "wind").arg(weather->windForce, weather->windDirection));
    }
    if (const std::optional<int> range = info.nightRange())
        parts.append(Tr::tr("night, NVR %1").arg(*range));
    else if (info.isNight())
        parts.append(Tr::tr("night"));
    return parts.join("; "_L1);
}

QString describeShade(const GameState& state, const VaslShade& shade)
{
    const VaslShade::Level* level = shade.level(state.moduleProperty(shade.levelProperty));
    if (state.moduleProperty(shade.switchProperty) == "true"_L1)
        return level != nullptr ? level->title : Tr::tr("shaded");
    return level != nullptr ? Tr::tr("%1, not shaded").arg(level->title) : QString();
}

QString describePile(const ArtilleryPile& pile)
{
    QStringList parts{pile.label};
    if (pile.chits)
        parts.append(Tr::tr("%1 black and %2 red left", "chits").arg(pile.chits->black).arg(pile.chits->red));
    QStringList drawn;
    for (const QChar chit : pile.drawn)
        drawn.append(chit == u'r' ? Tr::tr("red", "chit") : Tr::tr("black", "chit"));
    parts.append(drawn.isEmpty() ? Tr::tr("nothing drawn") : Tr::tr("drawn: %1").arg(drawn.join(", "_L1)));
    if (!pile.observer.value(0).isEmpty())
        parts.append(Tr::tr("observer in %1 at level %2").arg(pile.observer[0], pile.observer.value(1)));
    parts.removeAll(QString());
    return parts.join("; "_L1);
}

} // namespace

QString describeBoard(const PlacedBoard& placed)
{
    QStringList parts;
    if (placed.isReversed)
        parts.append(Tr::tr("reversed", "board"));
    if (const VaslBoard::Pointer& board = placed.board->vasl()) {
        parts += describeCrop(*board) + board->choice.rules;
        for (const OverlayChoice& overlay : board->choice.overlays) {
            const bool hasSecond = overlay.firstHex != overlay.secondHex;
            parts.append(Tr::tr("%1 on %2", "an overlay on a hex")
                             .arg(overlay.name, hasSecond ? overlay.firstHex + u'-' + overlay.secondHex
                                                          : overlay.firstHex));
        }
        if (board->choice.magnification != 1)
            parts.append(u"× %1"_s.arg(board->choice.magnification));
    }
    return parts.isEmpty() ? placed.board->name()
                           : u"%1 (%2)"_s.arg(placed.board->name(), parts.join("; "_L1));
}

QList<std::pair<QString, QString>> scenarioFacts(const GameView& view)
{
    const VaslState& vasl = view.state().vasl;
    QList<std::pair<QString, QString>> facts;
    if (const std::optional<ScenarioInfo>& info = vasl.scenario) {
        facts = {{Tr::tr("Turn"), u"%1, %2"_s.arg(info->turn, info->phasingSide)},
                 {Tr::tr("Moves first"), info->firstToMove},
                 {Tr::tr("Axis", "side"), describeSide(info->axis)},
                 {Tr::tr("Allied"), describeSide(info->allied)},
                 {Tr::tr("Weather"), describeConditions(*info)},
                 {Tr::tr("Notes"), info->notes}};
        for (const auto& [owner, text] : info->privateNotes.asKeyValueRange())
            facts.append({Tr::tr("Private notes of %1").arg(owner.text()), text});
    }
    for (qsizetype index = 0; index < vasl.artillery.size(); ++index)
        facts.append({Tr::tr("Artillery %1").arg(index + 1), describePile(vasl.artillery[index])});
    const MapDefinition* map = view.module().vaslMap();
    for (const VaslShade& shade : map != nullptr ? VaslShade::allOf(*map) : QList<VaslShade>())
        facts.append({shade.title, describeShade(view.state(), shade)});
    facts.removeIf([](const std::pair<QString, QString>& fact) { return fact.second.isEmpty(); });
    return facts;
}

} // namespace hexlens
