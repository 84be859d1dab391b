#include "ui/start/game_noter.h"

#include "core/queries/summary.h"
#include "core/render/paint.h"
#include "ui/start/turn_names.h"

#include <QFileInfo>

#include <ranges>

namespace hexlens {
namespace {

/// The boards alone, from the pictures that are decoded already.
QImage thumbnailOf(const Scene& scene, ImageStore& images)
{
    constexpr QSize largest(240, 160);
    constexpr int fineness = 3;
    const QSize size = scene.extent.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage picture(size * fineness, QImage::Format_RGB32);
    picture.fill(scene.background);
    QPainter painter(&picture);
    const double scale = static_cast<double>(picture.width()) / scene.extent.width();
    painter.scale(scale, scale);
    painter.translate(-scene.extent.topLeft());
    ScenePainter(painter, images, ScenePainter::Patience::DrawsReady).paintBoards(scene, scene.extent);
    painter.end();
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

GameNoter::GameNoter(const Desk& desk) : QObject(desk.window), m_desk(desk)
{
    connect(desk.document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Game))
            m_game.reset();
        m_lacksLastPlayer =
            m_lacksLastPlayer || (what.testFlag(Change::Viewpoint) && !m_desk.editor->session().isEdited());
        noteLastPlayer();
    });
    desk.panes->forEveryPane([this](const MapPane& pane) {
        connect(&pane.view(), &MapView::paintedCompletely, this, &GameNoter::drawThumbnail);
    });
}

KnownGame GameNoter::describe(const QString& path, const QString& lastFile) const
{
    const GameState& end = m_desk.editor->session().endState();
    const Module& module = *end.module;
    const QString last = QFileInfo(lastFile).absoluteFilePath();
    const QString later = laterLogThan(last);
    return {.path = QFileInfo(path).absoluteFilePath(),
            .module = module.glossary().component(module.name()),
            .turn = module.turnTracks().isEmpty() ? QString() : turnText({end, {}}),
            .lastFile = last,
            .latestSeen = later.isEmpty() ? last : later};
}

void GameNoter::noteOpened(const OpenRequest& request)
{
    const Game& game = *m_desk.document->game();
    if (game.origin != Origin::File)
        return;
    m_game = describe(request.path, game.chapters.isEmpty() ? game.save.path : game.chapters.last().path);
    m_game->store();
    m_lacksLastPlayer = m_lacksThumbnail = true;
    noteLastPlayer();
}

void GameNoter::noteWritten(const QString& path, bool isTurn)
{
    m_game = describe(path, path);
    if (isTurn)
        m_game->move = KnownGame::Move::Theirs;
    else if (m_desk.editor->isPlaying() && m_desk.editor->hasStepsToSend())
        m_game->move = KnownGame::Move::Mine;
    m_game->store();
    m_lacksLastPlayer = false;
    m_lacksThumbnail = true;
    drawThumbnail();
}

void GameNoter::noteLastPlayer()
{
    const Document& document = *m_desk.document;
    const qsizetype last = m_desk.editor->session().keptSteps();
    if (!m_game || !m_lacksLastPlayer || document.reports().size() < last)
        return;
    m_lacksLastPlayer = false;
    for (const StepReport& report : document.reports() | std::views::take(last))
        m_game->lastPlayer = report.player.isEmpty() ? m_game->lastPlayer : report.player;
    const QString me = m_desk.editor->session().endState().viewerFor(document.viewpoint().password).name;
    // A module may write the side after the name.
    const bool wasMe = m_game->lastPlayer == me || m_game->lastPlayer.startsWith(me + " ("_L1);
    if (m_desk.editor->holdsSeat() && !m_game->lastPlayer.isEmpty())
        m_game->move =
            wasMe && !m_desk.editor->hasStepsToSend() ? KnownGame::Move::Theirs : KnownGame::Move::Mine;
    m_game->store();
}

void GameNoter::drawThumbnail()
{
    const MapPane& board = m_desk.panes->board();
    if (!m_game || board.map() == nullptr || board.map()->onlyFor || !board.view().isComplete()
        || !std::exchange(m_lacksThumbnail, false))
        return;
    const Scene boards{board.scene().extent, board.scene().background, board.scene().boards};
    if (!boards.extent.isEmpty())
        m_drawing.start(
            [game = *m_game, boards, images = m_desk.document->images()](const Progress& /*progress*/) {
                game.storeThumbnail(thumbnailOf(boards, *images));
                return true;
            },
            [](bool /*isDone*/) {});
}

} // namespace hexlens
