#include "core/render/scene.h"

#include "core/base/workers.h"
#include "core/expr/filter.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/secrets.h"
#include "core/render/figure_memo.h"
#include "core/render/fonts.h"
#include "core/render/painters/painters.h"
#include "core/render/shading.h"
#include "core/render/vasl/stack_looks.h"

#include <QtConcurrentRun>

#include <ranges>
#include <span>

namespace hexlens {
namespace {

/// How far the next piece of a stack lies from the last, on one axis. A positive step aligns
/// the near edges, a negative one the far edges, and none the centres.
int stackShift(int step, int lastStart, int lastEnd, int nextStart, int nextEnd)
{
    if (step == 0)
        return 0;
    return step + (step > 0 ? lastStart - nextStart : lastEnd - nextEnd);
}

QPoint nextInStack(const StackMetrics& metrics, bool isExpanded, const QRect& last, const QRect& next)
{
    const QPoint step = isExpanded || metrics.isHand ? metrics.expandedStep : metrics.closedStep;
    if (metrics.isHand)
        return {last.width() + step.x(), 0};
    return {stackShift(step.x(), last.left(), last.right(), next.left(), next.right()),
            -stackShift(step.y(), -last.bottom(), -last.top(), -next.bottom(), -next.top())};
}

bool needsPeekCommand(const Piece& piece)
{
    return std::ranges::any_of(piece.type->traits(), [](const TraitType::Pointer& trait) {
        const QString style = trait->is(field::mask) ? trait->fields().text(field::mask.style) : QString();
        return style.size() > 1 && style.startsWith(u'P');
    });
}

class SceneBuilder {
public:
    SceneBuilder(const GameView& view, const MapDefinition& map, ImageStore& images,
                 const SceneOptions& options)
        : m_view(&view), m_map(&map), m_images(&images), m_options(&options)
    {
    }

    Scene build()
    {
        const BoardLayout& layout = m_view->state().layout(m_map->index);
        m_scene.extent = QRect({0, 0}, layout.size());
        m_scene.background = toColour(m_map->background);
        m_scene.boards = sceneBoards(layout, *m_images);

        const std::vector<const Entity*> lying = m_options->switches.shownOn(*m_map, *m_view, m_evaluation);
        m_scene.items.reserve(lying.size());
        constexpr std::size_t fewestToShare = 200;
        if (lying.size() < fewestToShare || (m_options->memo != nullptr && !m_options->memo->isEmpty()))
            addAll(lying);
        else
            addOnTwoCores(lying);
        addShading(m_scene, m_view->asSeen(m_evaluation), *m_map, m_options->switches, *m_images);
        for (const Thread& thread : m_view->state().threads) {
            if (thread.map == m_map->index)
                addThread(thread.line);
        }
        for (const PieceLink& link : m_view->state().vasl.links)
            addLink(link);
        m_scene.diagnostics = m_evaluation.diagnostics();
        return std::move(m_scene);
    }

    std::vector<SceneItem> itemsOf(const Entity* pile)
    {
        addAll({&pile, 1});
        return std::move(m_scene.items);
    }

private:
    void addAll(std::span<const Entity* const> lying)
    {
        for (const Entity* entity : lying) {
            if (entity->isPiece())
                add(*entity, entity->handle, entity->place.position, figure(*entity));
            else if (entity->isDeck())
                addDeck(*entity);
            else
                addStack(*entity);
        }
    }

    /// If no other core is free, waiting for the upper half does its work here.
    void addOnTwoCores(std::span<const Entity* const> lying)
    {
        const std::size_t half = lying.size() / 2;
        FigureMemo upperMemo;
        SceneOptions upperOptions = *m_options;
        upperOptions.memo = m_options->memo ? &upperMemo : nullptr;
        SceneBuilder upper(*m_view, *m_map, *m_images, upperOptions);
        QFuture<void> upperWork = QtConcurrent::run(workers(), [&] { upper.addAll(lying.subspan(half)); });
        addAll(lying.first(half));
        upperWork.waitForFinished();
        std::ranges::move(upper.m_scene.items, std::back_inserter(m_scene.items));
        m_scene.extent |= upper.m_scene.extent;
        if (m_options->memo)
            m_options->memo->merge(std::move(upperMemo));
        m_evaluation.diagnostics().append(upper.m_evaluation.diagnostics());
    }

    Figure figure(const Entity& entity)
    {
        const PieceInPlay piece(m_view->asSeen(m_evaluation), entity);
        const bool isSelected = m_options->selected.contains(entity.id);
        const bool isPeeking =
            isSelected && (m_options->peeked.contains(entity.id) || !needsPeekCommand(entity.piece));
        Figure look = m_options->memo ? m_options->memo->figureOf(piece, *m_images, isPeeking)
                                      : figureOf(piece, *m_images, isPeeking);
        for (const SelectionMark& mark : isSelected ? m_map->selectionMarks() : QList<SelectionMark>()) {
            if (mark.filter.isEmpty() || Filter(mark.filter).accepts(piece).value_or(false))
                highlight(look, mark);
        }
        return look;
    }

    void highlight(Figure& look, const SelectionMark& mark) const
    {
        constexpr int thickest = 1000;
        if (const Picture::Pointer picture = m_images->image(mark.image.value_or(QString()))) {
            look.draw(picture, centredRect(picture->size()),
                      QTransform::fromTranslate(mark.offset.x(), mark.offset.y()));
        } else if (const int thickness = std::min(mark.thickness, thickest);
                   !mark.image && mark.colour && thickness > 0) {
            look.marks.push_back({PathMark{look.outline(), QPen(toColour(mark.colour), thickness)}});
            look.widenBounds(look.shapeBounds().adjusted(-thickness, -thickness, thickness, thickness));
        }
    }

    void add(const Entity& entity, Handle pile, QPoint position, Figure figure)
    {
        // A shifted piece's trail and area stay where they are.
        const QRect bounds = figure.bounds.translated(position)
                             | figure.bounds.translated(m_view->entities().placeOf(entity).position);
        m_scene.extent |= figure.shapeBounds().translated(position);
        m_scene.items.push_back({entity.id, pile, position, std::move(figure), bounds});
    }

    static void blankOut(Figure& figure, const Rgba& colour)
    {
        figure.marks = {{PathMark{figure.outline(), QPen(Qt::black, 0), toColour(colour)}}};
    }

    /// The counters that stand for places in the hex, if the stack has others too.
    QList<Handle> placesAmongUnits(const Entity& stack)
    {
        QList<Handle> places = stack.members;
        places.removeIf([&](Handle member) {
            // The marker counts even without a value, and a foxhole's has none.
            const PieceInPlay piece(m_view->asSeen(m_evaluation), m_view->entities()[member]);
            return !piece.property(u"Location"_s).value_or(std::nullopt).has_value();
        });
        return places.size() < stack.members.size() ? places : QList<Handle>();
    }

    void addStack(const Entity& stack)
    {
        const StackMetrics& metrics = m_map->stacking;
        const Entities& entities = m_view->entities();
        const bool isExpanded =
            !m_options->expanded.isEmpty() && std::ranges::any_of(stack.members, [&](Handle member) {
                return m_options->expanded.contains(entities[member].id);
            });
        const QList<Handle> places =
            metrics.isVasl && !isExpanded ? placesAmongUnits(stack) : QList<Handle>();
        const auto first = std::ssize(m_scene.items);
        QPoint position =
            stack.place.position + (metrics.isVasl ? shiftOfHiddenStack(*m_view, stack) : QPoint());
        std::optional<QRect> last;
        for (const Handle member : stack.members) {
            const Entity& piece = entities[member];
            Figure look = figure(piece);
            if (last && position.manhattanLength() < limits::coordinate * 4)
                position += nextInStack(metrics, isExpanded, *last, look.uprightBounds);
            last = look.uprightBounds;
            const bool isCovered = member != stack.members.last() && !isExpanded && !metrics.isHand
                                   && !m_options->selected.contains(piece.id);
            if (metrics.isVasl && !isExpanded && member != stack.members.first()
                && member == stack.members.last())
                look = seeThroughCounter(*m_view, piece, look, *m_images).value_or(look);
            if (metrics.blankColour && isCovered)
                blankOut(look, *metrics.blankColour);
            constexpr QPoint stickingOut(-15, 0);
            add(piece, stack.handle, places.contains(member) ? position + stickingOut : position,
                std::move(look));
        }
        if (!m_options->selected.isEmpty())
            std::stable_partition(
                m_scene.items.begin() + first, m_scene.items.end(),
                [&](const SceneItem& item) { return !m_options->selected.contains(item.id); });
    }

    void addDeck(const Entity& entity)
    {
        const Deck& deck = *entity.piece.basic().as<Deck>();
        Figure pile;
        if (!entity.face) {
            const QRect area =
                centredRect(deck.size.boundedTo({limits::coordinate, limits::coordinate}).expandedTo({0, 0}));
            QPainterPath frame;
            frame.addRect(area);
            if (deck.outline)
                pile.marks.push_back(
                    {PathMark{frame, QPen(toColour(deck.outline), 0)}, QTransform::fromTranslate(0.5, 0.5)});
            pile.widenShape(area);
            pile.widenBounds(area.adjusted(0, 0, 1, 1));
        } else {
            const Figure top =
                figure({.handle = entity.handle, .piece = *entity.face, .container = entity.handle});
            Figure covered = top;
            if (m_map->stacking.blankColour)
                blankOut(covered, *m_map->stacking.blankColour);
            const int shown = std::max(std::min(toInt(entity.members.size()), deck.mostShown), 1);
            for (int i = 0; i < shown; ++i) {
                const QPoint offset(2 * i, -2 * i);
                const Entity& card = m_view->entities()[entity.drawnCards.value(i, entity.handle)];
                const bool showsItself = card.isPiece() && i + 1 < shown && !m_map->stacking.blankColour;
                const Figure& plain = i + 1 < shown ? covered : top;
                const Figure look = showsItself ? figure(card) : plain;
                pile.overlay(look, QTransform::fromTranslate(offset.x(), offset.y()));
                pile.widenShape(top.shapeBounds().translated(offset));
                pile.widenBounds(look.bounds.translated(offset));
            }
        }
        add(entity, entity.handle, entity.place.position, std::move(pile));
    }

    void addThread(const QLine& line)
    {
        const ThreadTool tool = m_map->threads().value(0);
        QPainterPath path(line.p1());
        path.lineTo(line.p2());
        const QPen pen(toColour(tool.colour), std::max(tool.thickness, 2));
        m_scene.abovePieces.push_back({PathMark{path, pen}});
    }

    void addLink(const PieceLink& link)
    {
        const SceneItem* from = m_scene.itemOf(link.from);
        const SceneItem* to = m_scene.itemOf(link.to);
        if (from == nullptr || to == nullptr)
            return;
        QPainterPath path(from->position);
        path.lineTo(to->position);
        m_scene.abovePieces.push_back({PathMark{path, QPen(Qt::red, 2)}});
    }

    const GameView* m_view;
    const MapDefinition* m_map;
    ImageStore* m_images;
    const SceneOptions* m_options;
    Evaluation m_evaluation;
    Scene m_scene;
};

void notePictureProblem(const Picture::Pointer& picture, ImageStore& images, Diagnostics& diagnostics)
{
    if (const QString problem = picture ? images.problemOf(*picture) : QString(); !problem.isEmpty())
        diagnostics.warn(Problem::MissingImage, problem);
}

void notePictureProblems(const std::vector<Mark>& marks, ImageStore& images, Diagnostics& diagnostics)
{
    for (const Mark& mark : marks) {
        if (const auto* picture = std::get_if<Picture::Pointer>(&mark.content))
            notePictureProblem(*picture, images, diagnostics);
        else if (const auto* group = std::get_if<GroupMark>(&mark.content))
            notePictureProblems(group->marks, images, diagnostics);
        else
            notePictureProblem(std::get<PathMark>(mark.content).tile, images, diagnostics);
    }
}

} // namespace

const SceneItem* Scene::itemAt(QPointF point) const
{
    for (const SceneItem& item : items | std::views::reverse) {
        if (item.figure.contains(point - item.position))
            return &item;
    }
    return nullptr;
}

const SceneItem* Scene::itemOf(const PieceId& id) const
{
    const auto found = std::ranges::find(items, id, &SceneItem::id);
    return found == items.end() ? nullptr : &*found;
}

std::vector<SceneBoard> sceneBoards(const BoardLayout& layout, ImageStore& images)
{
    std::vector<SceneBoard> boards;
    for (const PlacedBoard& placed : layout.boards()) {
        const Board& board = *placed.board;
        boards.push_back({placed, board.vasl() ? images.board(board.vasl()) : images.image(board.image())});
    }
    return boards;
}

Scene buildScene(const GameView& view, const MapDefinition& map, ImageStore& images,
                 const SceneOptions& options)
{
    return SceneBuilder(view, map, images, options).build();
}

std::vector<SceneItem> itemsOf(const Entity& pile, const GameView& view, ImageStore& images)
{
    const SceneOptions plain;
    if (!pile.place.map)
        return {};
    return SceneBuilder(view, view.module().map(*pile.place.map), images, plain).itemsOf(&pile);
}

Diagnostics problemsOf(const Scene& scene, ImageStore& images)
{
    Diagnostics diagnostics = scene.diagnostics;
    for (const SceneBoard& board : scene.boards)
        notePictureProblem(board.picture, images, diagnostics);
    notePictureProblems(scene.beneathPieces, images, diagnostics);
    for (const SceneItem& item : scene.items) {
        notePictureProblems(item.figure.marks, images, diagnostics);
        for (const Picture::Pointer& picture : item.figure.lacking)
            notePictureProblem(picture, images, diagnostics);
    }
    notePictureProblems(scene.abovePieces, images, diagnostics);
    return diagnostics;
}

Diagnostics drawingProblems(const GameView& view, ImageStore& images)
{
    Diagnostics diagnostics;
    for (const MapDefinition* map : view.maps())
        diagnostics.append(problemsOf(buildScene(view, *map, images), images));
    return diagnostics;
}

} // namespace hexlens
