#include "ui/document/document.h"

namespace hexlens {
namespace {

Game emptyGame()
{
    const Module::Pointer module = Module::standIn({}, {});
    Game game{Game::Kind::Save, module, {}, Timeline({GameState(module), {}, {}}), {}};
    game.origin = Origin::Nothing;
    return game;
}

/// How many steps two versions of one game have in common.
qsizetype sharedSteps(const Timeline& a, const Timeline& b)
{
    const auto textOf = [](const Moment& moment) {
        return moment.step.commands.isEmpty() ? nullptr : moment.step.commands.first().view().data();
    };
    qsizetype count = 0;
    while (count < std::min(a.stepCount(), b.stepCount()) && textOf(a[count + 1]) == textOf(b[count + 1]))
        ++count;
    return count;
}

} // namespace

Document::Document()
{
    open(emptyGame(), std::make_shared<ImageStore>(Assets()), {}, 0);
}

void Document::open(Game game, std::shared_ptr<ImageStore> images, const Viewpoint& viewpoint, qsizetype step)
{
    auto oldGame = std::exchange(m_game, std::make_shared<const Game>(std::move(game)));
    auto oldImages = std::exchange(m_images, std::move(images));
    m_viewpoint = viewpoint;
    m_viewpoint.preferences = storedPreferences(m_game->module->name());
    m_step = m_furthestStep = step;
    m_switches.clear();
    m_peeked.clear();
    m_selection.clear();
    m_expanded.clear();
    m_comparison.reset();
    describeSteps(0);
    update(Change::Game | Change::Viewpoint | Change::State | Change::Timeline | Change::Selection
           | Change::Comparison);
    // By now all others have let go of them.
    discardElsewhere(std::move(oldGame), std::move(oldImages));
}

void Document::setGame(std::shared_ptr<const Game> game)
{
    const qsizetype step = std::min(m_step, game->timeline.stepCount());
    setGame(std::move(game), step);
}

void Document::setGame(std::shared_ptr<const Game> game, qsizetype step)
{
    Q_ASSERT(step >= 0 && step <= game->timeline.stepCount());
    const qsizetype unchanged = sharedSteps(m_game->timeline, game->timeline);
    const bool showsSameState = step == m_step && step <= unchanged;
    m_game = std::move(game);
    m_step = step;
    m_furthestStep = std::clamp(m_furthestStep, step, stepCount());
    describeSteps(std::min(unchanged, m_reports.size()));
    update(showsSameState ? ChangeSet(Change::Timeline) : Change::State | Change::Timeline);
}

void Document::setViewpoint(Viewpoint viewpoint)
{
    viewpoint.preferences = m_viewpoint.preferences;
    if (viewpoint == m_viewpoint)
        return;
    m_viewpoint = std::move(viewpoint);
    m_peeked.clear();
    m_selection.clear(); // it could point at a card that is now only a back
    m_expanded.clear();
    describeSteps(0);
    update(Change::Viewpoint | Change::State | Change::Timeline | Change::Selection);
}

void Document::setPreferences(const ModulePreferences& changed)
{
    const ModulePreferences before = m_viewpoint.preferences;
    m_viewpoint.preferences.insert(changed);
    if (m_viewpoint.preferences != before)
        update(Change::Preferences | Change::State);
}

void Document::goTo(qsizetype step)
{
    step = std::clamp<qsizetype>(step, 0, stepCount());
    if (step == m_step)
        return;
    m_step = step;
    m_furthestStep = std::max(m_furthestStep, step);
    update(m_followsAction ? Change::State | Change::Action : ChangeSet(Change::State));
}

void Document::setHidesSpoilers(bool hides)
{
    m_hidesSpoilers = hides;
    update(Change::Timeline);
}

QList<PieceId> Document::selection() const
{
    QList<PieceId> inView = m_selection;
    inView.removeIf([this](const PieceId& id) { return m_view->entities().find(id) == nullptr; });
    return inView;
}

void Document::select(const QList<PieceId>& pieces)
{
    if (pieces == m_selection)
        return;
    m_selection = pieces;
    m_peeked.intersect({pieces.begin(), pieces.end()});
    update(Change::Selection);
}

void Document::peekAt(const QList<PieceId>& pieces)
{
    if (pieces.isEmpty())
        return;
    m_peeked.unite({pieces.begin(), pieces.end()});
    update(Change::Selection);
}

void Document::switchView(const ViewSwitch& change)
{
    m_switches[change.map].take(change, *m_view);
    update(Change::Selection);
}

SceneOptions Document::sceneOptions(MapIndex map) const
{
    const auto switched = m_switches.find(map);
    return {.selected = {m_selection.begin(), m_selection.end()},
            .expanded = m_expanded,
            .switches = switched == m_switches.end() ? MapSwitches() : switched->second,
            .peeked = m_peeked};
}

void Document::toggleExpanded(const PieceId& member)
{
    const Entities& entities = m_view->entities();
    const Entity* piece = entities.find(member);
    const Entity* stack = piece ? entities.containerOf(*piece) : nullptr;
    if (!stack)
        return;
    QSet<PieceId> members;
    for (const Handle handle : stack->members)
        members.insert(entities[handle].id);
    if (m_expanded.intersects(members))
        m_expanded -= members;
    else
        m_expanded += members;
    update(Change::Selection);
}

void Document::reveal(const PieceId& piece)
{
    if (const Entity* entity = m_view->entities().find(piece))
        reveal(m_view->entities().placeOf(*entity));
}

void Document::setShowsPath(bool shows)
{
    m_showsPath = shows;
    update(Change::Selection);
}

std::optional<PieceId> Document::tracedPiece() const
{
    return m_showsPath && m_selection.size() == 1 ? std::optional(m_selection.first()) : std::nullopt;
}

void Document::setComparison(std::optional<Comparison> comparison)
{
    m_comparison = std::move(comparison);
    update(Change::Comparison);
}

void Document::describeSteps(qsizetype alreadyKnown)
{
    if (alreadyKnown == 0)
        discardElsewhere(std::exchange(m_reports, {}));
    m_reports.resize(alreadyKnown);
    m_reporting.cancel();
    if (alreadyKnown == stepCount())
        return;
    // In growing parts, so that the first rows of a long log show at once.
    constexpr qsizetype firstPart = 100;
    constexpr qsizetype largestPart = 1000;
    const qsizetype last =
        std::min(alreadyKnown + std::clamp(alreadyKnown, firstPart, largestPart), stepCount());
    m_reporting.start(
        [game = m_game, viewpoint = m_viewpoint, alreadyKnown, last](const Progress& progress) {
            return reportSteps(*game, viewpoint, progress, alreadyKnown + 1, last);
        },
        [this](const Result<QList<StepReport>>& reports) {
            if (!reports)
                return;
            m_reports += *reports;
            describeSteps(m_reports.size());
            update(Change::Timeline);
        });
}

void Document::update(ChangeSet what)
{
    if (what.testFlag(Change::State)) {
        m_view = std::make_shared<const GameView>(m_game->timeline[m_step].state, m_viewpoint);
        m_currentReport.reset();
        if (m_step > 0)
            m_currentReport =
                m_step <= m_reports.size()
                    ? m_reports[m_step - 1]
                    : StepReport::of(*m_game, m_step, {m_game->timeline[m_step - 1].state, m_viewpoint},
                                     *m_view);
    }
    if (m_comparison && what.testAnyFlags(Change::State | Change::Comparison))
        m_comparison->changes = Changes::between({m_comparison->base, m_viewpoint}, *m_view);
    emit changing(what);
    emit changed(what);
}

} // namespace hexlens
