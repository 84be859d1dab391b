#include "core/play/hand/edit_reports.h"

namespace hexlens {
namespace {

/// None if the piece is not in the view.
std::optional<QString> reportedName(const GameView& view, Handle piece)
{
    const Entity* shown = view.entities().find(piece);
    if (!shown)
        return std::nullopt;
    if (shown->isOnlyCounted && view.entities().placeOf(*shown).map)
        return u"Face-down card"_s;
    Evaluation evaluation;
    const QString name = PieceInPlay(view.asSeen(evaluation), *shown).name().simplified();
    return name.isEmpty() ? u"a piece"_s : name;
}

/// The map is named unless `other` is on it too.
QString reportedPlace(const GameView& view, const Place& place, const Place& other)
{
    if (!place.map)
        return u"off the maps"_s;
    const MapDefinition& map = view.module().map(*place.map);
    Evaluation evaluation;
    const QString location = view.canSee(map) ? locationName(view.asSeen(evaluation), place) : QString();
    if (location.isEmpty() || location == "offboard"_L1)
        return map.name;
    return place.map == other.map ? location : u"%1 (%2)"_s.arg(location, map.name);
}

QString changeWording(const GameView& before, const GameView& after, Handle piece)
{
    const std::optional<QString> oldName = reportedName(before, piece);
    const std::optional<QString> newName = reportedName(after, piece);
    if (!oldName || !newName)
        return newName ? u"%1 appears"_s.arg(*newName) : QString();
    if (oldName != newName)
        return u"%1 is now %2"_s.arg(*oldName, *newName);
    const Entity& shown = after.entities()[piece];
    const QList<EditableField> old = editableFields(before, before.entities()[piece]);
    const QList<EditableField> fields = editableFields(after, shown);
    for (qsizetype i = 0; old.size() == fields.size() && i < fields.size(); ++i) {
        if (old[i].value != fields[i].value && fields[i].rule.editor != ValueRule::Editor::Raw)
            return u"%1: %2 is set to %3"_s.arg(*newName, fields[i].plainName(shown.piece), fields[i].value);
    }
    return shown.piece.states == before.entities()[piece].piece.states ? QString()
                                                                       : u"%1 is edited"_s.arg(*newName);
}

} // namespace

void reportMoves(Draft& draft, const QList<Handle>& pieces)
{
    const GameView& before = draft.observersView();
    std::optional<GameView> after;
    const auto nameOf = [&](Handle piece) {
        if (std::optional<QString> name = reportedName(before, piece))
            return name;
        return reportedName(after ? *after : after.emplace(draft.state(), Viewpoint{}), piece);
    };
    QMap<QString, QStringList> namesByWay;
    for (const Handle piece : pieces) {
        const Place from = draft.before().entities.placeOf(draft.before().entities[piece]);
        const Place to = draft.state().entities.placeOf(draft.entity(piece));
        const std::optional<QString> name = nameOf(piece);
        if (name && from != to)
            namesByWay[u"from %1 to %2"_s.arg(reportedPlace(before, from, to),
                                              reportedPlace(before, to, from))]
                .append(*name);
    }
    for (const auto& [way, names] : namesByWay.asKeyValueRange())
        draft.report((names.size() == 1 ? u"%1 moves %2"_s : u"%1 move %2"_s).arg(names.join(", "_L1), way));
}

void reportRestack(Draft& draft, Handle piece, bool isUpwards)
{
    if (const std::optional<QString> name = reportedName(draft.observersView(), piece))
        draft.report(u"%1 moves %2 in its stack"_s.arg(*name, isUpwards ? "up"_L1 : "down"_L1));
}

void reportChanges(Draft& draft, const QList<Handle>& pieces)
{
    if (!draft.hasCommands())
        return;
    const GameView& before = draft.observersView();
    const GameView after(draft.state(), {});
    for (const Handle piece : pieces) {
        const Place place = draft.state().entities.placeOf(draft.entity(piece));
        if (const QString wording = changeWording(before, after, piece); !wording.isEmpty())
            draft.report(u"%1: %2"_s.arg(reportedPlace(after, place, place), wording));
    }
}

void reportPieces(Draft& draft, const GameState& state, const QList<Handle>& pieces, const QString& wording)
{
    const GameView observer(state, {});
    for (const Handle piece : pieces) {
        const Place place = state.entities.placeOf(state.entities[piece]);
        if (const std::optional<QString> name = reportedName(observer, piece))
            draft.report(wording.arg(*name, reportedPlace(observer, place, place)));
    }
}

} // namespace hexlens
