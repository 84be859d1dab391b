#include "core/queries/changes.h"

#include "core/piece/traits/basic.h"
#include "core/piece/traits/layer.h"
#include "core/queries/captions.h"
#include "core/queries/inspection.h"
#include "core/queries/piece_pairs.h"
#include "core/queries/summary.h"
#include "core/queries/vasl_report.h"

#include <QFileInfo>
#include <QJsonArray>

namespace hexlens {
namespace {

using Kind = OtherChange::Kind;

class Comparison {
public:
    Comparison(const GameView& before, const GameView& after) : m_before(&before), m_after(&after) {}

    Changes run()
    {
        const QList<PieceId> ids = m_after->entities().idsThatMayDiffer(m_before->entities());
        for (const PiecePair& pair : pairPieces(*m_before, *m_after, ids))
            comparePieces(pair.was, pair.is);
        for (const PieceId& id : ids) {
            const Entity* is = m_after->entities().find(id);
            const Entity* was = is && is->isDeck() ? m_before->entities().find(id) : nullptr;
            if (was && was->isDeck())
                compareDecks(*was, *is);
        }
        compareProperties();
        note(Kind::Turn, {}, turnIfChanged(*m_before), turnIfChanged(*m_after));
        compareLists(Kind::Player, &GameState::players, [this](const Player& player) {
            return std::pair(player.name, player.side.isEmpty()
                                              ? withoutSide()
                                              : m_after->module().glossary().side(player.side));
        });
        compareLists(Kind::Note, &GameState::notes,
                     [](const Note& written) { return std::pair(noteTitle(written), written.text); });
        compareScenario();
        compareBoards();
        compareThreads();
        return m_changes;
    }

private:
    /// For the many markers that have no name: their slot's in the palette, or else that of their own
    /// image, or of their topmost layer's, since the lower ones are often shadows.
    static QString standInName(const PieceInPlay& piece)
    {
        const QString slotId =
            piece.entity().isPiece() ? piece.basicState().text(field::basicState.slot) : QString();
        const std::optional<PieceSlot> slot = piece.asSeen().state->module->pieceSlot(slotId);
        if (slot && !slot->name.trimmed().isEmpty())
            return piece.glossary().piece(slot->name);
        QStringList images = imagesOf(piece.piece().basic());
        for (const TraitType::Pointer& trait : piece.piece().type->traits()) {
            if (trait->as<Layer>())
                images += imagesOf(*trait);
        }
        return QFileInfo(images.value(0)).completeBaseName();
    }

    static QString usableName(const PieceInPlay& piece)
    {
        const QString name = piece.shownName();
        // A space comes first where a layer has added to an empty name.
        const bool isNameless = !piece.piece().isMasked && (name.isEmpty() || name.front().isSpace())
                                && piece.piece().basicName().trimmed().isEmpty();
        return isNameless ? standInName(piece) + name : name;
    }

    static PieceSeen sight(const PieceInPlay& piece)
    {
        const Place& place = piece.place();
        return {usableName(piece), place,
                place.map ? piece.glossary().map(piece.asSeen().state->module->map(*place.map).name)
                          : QString(),
                shownLocation(piece.asSeen(), place)};
    }

    static bool isUnchanged(const PieceInPlay& was, const PieceInPlay& is)
    {
        const auto containerId = [](const PieceInPlay& piece) {
            const Entity* container = piece.asSeen().state->entities.containerOf(piece.entity());
            return container ? std::optional(container->id) : std::nullopt;
        };
        return was.id() == is.id() && was.place() == is.place() && was.piece().states == is.piece().states
               && containerId(was) == containerId(is) && was.indexInContainer() == is.indexInContainer();
    }

    void comparePieces(const Entity* was, const Entity* is)
    {
        const auto inPlay = [this](const GameView& view, const Entity* entity) {
            return entity ? std::optional<PieceInPlay>(std::in_place, view.asSeen(m_evaluation), *entity)
                          : std::nullopt;
        };
        const std::optional<PieceInPlay> before = inPlay(*m_before, was);
        const std::optional<PieceInPlay> after = inPlay(*m_after, is);
        if ((!before && !after) || (before && after && isUnchanged(*before, *after)))
            return;
        PieceChange change{(is ? is : was)->id, before ? std::optional(sight(*before)) : std::nullopt,
                           after ? std::optional(sight(*after)) : std::nullopt};
        if (before && after) {
            change.formerId = before->id() == change.id ? PieceId() : before->id();
            change.deeds = deedsBetween(*before, *after);
            change.isRevealed = isRevealed(*before, *after);
            change.fields = changedFields(before->piece(), after->piece());
        }
        m_changes.pieces.append(change);
    }

    static QList<FieldChange> changedFields(const Piece& was, const Piece& is)
    {
        QList<FieldChange> changes;
        for (qsizetype i = 0; i + 1 < is.traitCount() && was.traitCount() == is.traitCount(); ++i) {
            if (was.hasSameState(i, is))
                continue;
            const QList<Field> before = was.stateFields(i).described();
            const QList<Field> after = is.stateFields(i).described();
            for (qsizetype field = 0; field < std::max(before.size(), after.size()); ++field) {
                if (const Field a = before.value(field), b = after.value(field); a.value != b.value)
                    changes.append(
                        {i, is.trait(i).title(), b.name.isEmpty() ? a.name : b.name, a.value, b.value});
            }
        }
        return changes;
    }

    void note(Kind kind, const QString& name, const QString& before, const QString& after)
    {
        if (before != after)
            m_changes.others.append({kind, name, before, after});
    }

    void compareDecks(const Entity& was, const Entity& is)
    {
        const auto describe = [](const Entity& deck) {
            const int count = toInt(deck.members.size());
            return deck.isFaceDown ? Tr::tr("%n cards, face down", nullptr, count)
                                   : Tr::tr("%n cards", nullptr, count);
        };
        if (was.members.size() != is.members.size() || was.isFaceDown != is.isFaceDown)
            m_changes.others.append({Kind::Deck,
                                     PieceInPlay(m_after->asSeen(m_evaluation), is).shownName(),
                                     describe(was),
                                     describe(is),
                                     is.place,
                                     {},
                                     is.id});
    }

    void compareProperties()
    {
        const Module& module = m_after->module();
        for (const PropertyIndex index : m_after->state().propertiesChangedSince(m_before->state())) {
            if (module.properties()[index].origin == GlobalProperty::Origin::Declared)
                note(Kind::Property, module.propertyKey(index), m_before->state().property(index),
                     m_after->state().property(index));
        }
    }

    QString turnIfChanged(const GameView& view) const
    {
        return m_before->state().turnStates == m_after->state().turnStates ? QString() : turnText(view);
    }

    template <typename Item, typename NameAndValue>
    void compareLists(Kind kind, QList<Item> GameState::* list, NameAndValue nameAndValue)
    {
        if (m_before->state().*list == m_after->state().*list)
            return;
        QMap<QString, std::pair<QString, QString>> values;
        for (const Item& item : m_before->state().*list)
            values[nameAndValue(item).first].first = nameAndValue(item).second;
        for (const Item& item : m_after->state().*list)
            values[nameAndValue(item).first].second = nameAndValue(item).second;
        for (const auto& [name, both] : values.asKeyValueRange())
            note(kind, name, both.first, both.second);
    }

    void compareScenario()
    {
        const VaslState& before = m_before->state().vasl;
        const VaslState& after = m_after->state().vasl;
        if (m_after->module().vaslMap() == nullptr
            || (before.scenario == after.scenario && before.artillery == after.artillery
                && before.links == after.links
                && m_after->state().propertiesChangedSince(m_before->state()).isEmpty()))
            return;
        note(Kind::Scenario, Tr::tr("Links"), QString::number(before.links.size()),
             QString::number(after.links.size()));
        QMap<QString, std::pair<QString, QString>> values;
        for (const auto& [name, text] : scenarioFacts(*m_before))
            values[name].first = text;
        for (const auto& [name, text] : scenarioFacts(*m_after))
            values[name].second = text;
        for (const auto& [name, both] : values.asKeyValueRange())
            note(Kind::Scenario, name, both.first, both.second);
    }

    void compareBoards()
    {
        const auto describe = [](const BoardLayout& layout) {
            QStringList names;
            for (const PlacedBoard& placed : layout.boards())
                names.append(describeBoard(placed));
            return names.join(", "_L1);
        };
        for (const MapDefinition* map : m_after->maps()) {
            const BoardLayout& before = m_before->state().layout(map->index);
            if (const BoardLayout& after = m_after->state().layout(map->index); &before != &after)
                note(Kind::Boards, m_after->module().glossary().map(map->name), describe(before),
                     describe(after));
        }
    }

    void compareThreads()
    {
        for (const auto& [id, thread] : m_after->state().threads.asKeyValueRange()) {
            const auto at = [&](QPoint point) {
                return shownLocation(m_after->asSeen(m_evaluation), {thread.map, point});
            };
            const auto earlier = m_before->state().threads.constFind(id);
            if (earlier == m_before->state().threads.cend() || *earlier != thread)
                m_changes.others.append({Kind::Thread, id, at(thread.line.p1()), at(thread.line.p2()),
                                         Place{thread.map, thread.line.center()}, thread.line});
        }
    }

    const GameView* m_before;
    const GameView* m_after;
    Evaluation m_evaluation;
    Changes m_changes;
};

QJsonValue sightingJson(const std::optional<PieceSeen>& sighting)
{
    if (!sighting)
        return {};
    const bool isOnMap = sighting->place.map.has_value();
    return QJsonObject{{"name"_L1, sighting->name},
                       {"map"_L1, isOnMap ? sighting->map : QJsonValue()},
                       {"x"_L1, sighting->place.position.x()},
                       {"y"_L1, sighting->place.position.y()},
                       {"location"_L1, isOnMap ? sighting->location : QJsonValue()}};
}

QString changeKindName(Kind kind)
{
    constexpr std::array names{"deck"_L1, "property"_L1, "turn"_L1,   "player"_L1,
                               "note"_L1, "boards"_L1,   "thread"_L1, "scenario"_L1};
    return names.at(qToUnderlying(kind));
}

} // namespace

const PieceSeen& PieceChange::latest() const
{
    static const PieceSeen nowhere;
    if (after)
        return *after;
    return before ? *before : nowhere;
}

Changes Changes::between(const GameView& before, const GameView& after)
{
    return Comparison(before, after).run();
}

bool Changes::isNoticeable() const
{
    return !others.isEmpty() || std::ranges::any_of(pieces, &PieceChange::isNoticeable);
}

QJsonObject Changes::toJson() const
{
    QJsonArray pieceRows;
    for (const PieceChange& change : pieces) {
        if (!change.isNoticeable())
            continue;
        QJsonArray fields;
        for (const FieldChange& field : change.fields)
            fields.append(QJsonObject{{"trait"_L1, field.trait},
                                      {"title"_L1, field.traitTitle},
                                      {"field"_L1, field.field},
                                      {"before"_L1, field.before},
                                      {"after"_L1, field.after}});
        pieceRows.append(QJsonObject{{"id"_L1, change.id.text()},
                                     {"before"_L1, sightingJson(change.before)},
                                     {"after"_L1, sightingJson(change.after)},
                                     {"fields"_L1, fields},
                                     {"text"_L1, describe(change)}});
    }
    QJsonArray otherRows;
    for (const OtherChange& change : others)
        otherRows.append(QJsonObject{{"kind"_L1, changeKindName(change.kind)},
                                     {"name"_L1, change.name},
                                     {"before"_L1, change.before},
                                     {"after"_L1, change.after},
                                     {"text"_L1, describe(change)}});
    return {{"pieces"_L1, pieceRows}, {"others"_L1, otherRows}};
}

} // namespace hexlens
