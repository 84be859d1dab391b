#include "core/render/vasl/spotting.h"

#include "core/game/piece_in_play.h"
#include "core/render/image_store.h"
#include "core/render/vasl/sight_setup.h"
#include "core/vasl/boards/shared_tables.h"
#include "core/vasl/los/trace.h"
#include "core/vasl/terrain/los_builder.h"

namespace hexlens {
namespace {

bool isLocationOfCounter(const los::Location& location, const CounterEntry& counter)
{
    using Kind = los::LocationKind;
    if (counter.kind == "buildingLevel"_L1)
        return location.level == counter.level.value_or(0)
               && (location.kind == Kind::Upper || location.kind == Kind::Cellar
                   || location.kind == Kind::Base);
    return (counter.kind == "roof"_L1 && location.kind == Kind::Roof)
           || (counter.kind == "crest"_L1 && location.kind == Kind::Crest)
           || (counter.kind == "entrenchment"_L1 && location.kind == Kind::Entrenched);
}

/// Where pieces are within their hexes, by the level, roof, entrenchment and crest counters of their stacks.
class UnitEnds {
public:
    UnitEnds(const GameView& view, const los::Battlefield& field)
        : m_view(&view), m_field(&field), m_tables(view.module().shelf().tables())
    {
        for (const CounterEntry& entry : m_tables->counterEntries) {
            if (QStringList{u"buildingLevel"_s, u"roof"_s, u"entrenchment"_s, u"crest"_s}.contains(
                    entry.kind))
                m_counters.insert(entry.name, &entry);
        }
    }

    /// None for a piece that is not on the boards.
    std::optional<los::End> of(Handle handle) const
    {
        const Entities& entities = m_view->entities();
        const los::LosMap& map = m_field->map();
        const Entity* piece = entities.find(handle);
        const Place place = piece != nullptr ? entities.placeOf(*piece) : Place{};
        const QPoint point = map.frame().toLos(place.position);
        if (place.map != m_view->module().vaslMap()->index
            || !map.pixels().rect().adjusted(0, 0, 1, 1).contains(point))
            return std::nullopt;
        los::End end = los::nearestEnd(map, point);
        const CounterEntry* counter = end.isBypass() ? nullptr : counterFor(*piece);
        for (const los::Location& location :
             counter != nullptr ? m_field->stackOf(end.hex) : QList<los::Location>()) {
            if (isLocationOfCounter(location, *counter))
                end.location = location;
        }
        return end;
    }

private:
    const CounterEntry* entryOf(Handle member) const
    {
        Evaluation evaluation;
        return m_counters.value(PieceInPlay(m_view->asSeen(evaluation), m_view->entities()[member])
                                    .name()
                                    .section(u'(', 0, 0)
                                    .trimmed());
    }

    /// The nearest counter over it that takes in what is below, or else the nearest that it lies on.
    const CounterEntry* counterFor(const Entity& piece) const
    {
        const QList<Handle> stack =
            piece.container ? m_view->entities()[*piece.container].members : QList{piece.handle};
        const qsizetype index = std::max<qsizetype>(stack.indexOf(piece.handle), 0);
        for (const Handle over : stack.mid(index + 1)) {
            if (const CounterEntry* entry = entryOf(over); entry != nullptr) {
                if (entry->holdsWhatIsBelow)
                    return entry;
                break;
            }
        }
        for (qsizetype under = std::min(index, stack.size() - 1); under >= 0; --under) {
            if (const CounterEntry* entry = entryOf(stack[under]);
                entry != nullptr && !entry->holdsWhatIsBelow)
                return entry;
        }
        return nullptr;
    }

    const GameView* m_view;
    const los::Battlefield* m_field;
    std::shared_ptr<const SharedTables> m_tables;
    QHash<QString, const CounterEntry*> m_counters;
};

class LineOfSightSpotter final : public Spotter {
public:
    QList<Handle> seenBy(const GameState& truth, const QList<Handle>& units,
                         const QList<Handle>& targets) const override
    {
        if (units.isEmpty() || targets.isEmpty() || truth.module->vaslMap() == nullptr)
            return {};
        const GameView all(truth, {.isReferee = true});
        const Ground ground = groundOf(all);
        if (ground.map == nullptr)
            return {};
        const los::Battlefield field = drawnBattlefield(ground.map, all, *ground.images);
        const UnitEnds ends(all, field);
        QList<los::End> eyes;
        for (const Handle unit : units) {
            if (const std::optional<los::End> end = ends.of(unit); end && !eyes.contains(*end))
                eyes.append(*end);
        }
        QList<Handle> seen = targets;
        seen.removeIf([&](Handle target) {
            const std::optional<los::End> end = ends.of(target);
            return !end || std::ranges::none_of(eyes, [&](const los::End& eye) {
                const los::Verdict verdict = los::trace(field, eye, *end).verdict();
                return verdict == los::Verdict::Clear || verdict == los::Verdict::Hindered;
            });
        });
        return seen;
    }

private:
    struct Ground {
        QString layout{};
        bool keepsLevels = false;
        los::LosMap::Pointer map{};
        std::shared_ptr<ImageStore> images{};
    };

    Ground groundOf(const GameView& view) const
    {
        const QMutexLocker lock(&m_mutex);
        const bool keepsLevels = los::overlaysKeepLevels(view);
        if (m_ground.images != nullptr && m_ground.layout == view.state().vasl.layout
            && m_ground.keepsLevels == keepsLevels)
            return m_ground;
        const BoardLayout& boards = view.state().layout(view.module().vaslMap()->index);
        Diagnostics ignored;
        m_ground = {view.state().vasl.layout, keepsLevels,
                    los::hasVaslBoards(boards)
                        ? los::buildLosMap(boards, ignored, {.keepsLevels = keepsLevels}).value_or(nullptr)
                        : nullptr,
                    std::make_shared<ImageStore>(view.module().assets())};
        return m_ground;
    }

    mutable QMutex m_mutex;
    mutable Ground m_ground;
};

} // namespace

std::shared_ptr<const Spotter> lineOfSightSpotter()
{
    return std::make_shared<const LineOfSightSpotter>();
}

} // namespace hexlens
