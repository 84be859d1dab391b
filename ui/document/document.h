#pragma once

#include "core/render/action_marks.h"
#include "core/render/figure_memo.h"
#include "core/render/scene.h"
#include "core/report/step_report.h"
#include "ui/document/job.h"

namespace hexlens {

enum class Change : std::uint8_t {
    Game = 1, ///< another one is open
    Viewpoint = 2,
    State = 4,    ///< by a step or an edit
    Timeline = 8, ///< its steps, or their reports
    Map = 16,
    Selection = 32,
    Comparison = 64,
};
using ChangeSet = QFlags<Change>;

} // namespace hexlens

// Not in the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(hexlens::ChangeSet)

namespace hexlens {

/// Another moment that the present one is compared with.
struct Comparison {
    QString title;
    GameState base;
    Changes changes{};
};

/// The open game, and all that the window's parts share about it: the step, the viewpoint, the map
/// and the selection. They show only what `view`, `scene` and the reports give.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts with an empty game, so there always is one.
    explicit Document(QObject* parent = nullptr);

    void open(Game game, std::shared_ptr<ImageStore> images, const Viewpoint& viewpoint, qsizetype step);
    /// The same game with other steps. The step in view stays in view, or the last one if it is gone.
    void setGame(std::shared_ptr<const Game> game);
    /// Also turns to one of those steps, so that the window changes only once for an edit or an undo.
    void setGame(std::shared_ptr<const Game> game, qsizetype step);
    bool isOpen() const { return !m_game->save.path.isEmpty(); }
    const std::shared_ptr<const Game>& game() const { return m_game; }
    const std::shared_ptr<ImageStore>& images() const { return m_images; }

    const Viewpoint& viewpoint() const { return m_viewpoint; }
    void setViewpoint(const Viewpoint& viewpoint);
    const std::shared_ptr<const GameView>& view() const { return m_view; }

    qsizetype step() const { return m_step; }
    qsizetype stepCount() const { return m_game->timeline.stepCount(); }
    bool isAtEnd() const { return m_step == stepCount(); }
    void goTo(qsizetype step);
    void setFollowsAction(bool follows) { m_followsAction = follows; }
    /// The last step that may be told of: the end, or with spoilers hidden the furthest one seen.
    qsizetype lastKnownStep() const { return m_hidesSpoilers ? m_furthestStep : stepCount(); }
    void setHidesSpoilers(bool hides);
    /// Of step 1 and on. Empty until they have been worked out.
    const QList<StepReport>& reports() const { return m_reports; }
    const std::optional<StepReport>& currentReport() const { return m_currentReport; }

    /// Null if there is no map in view.
    const MapDefinition* map() const { return m_map; }
    void showMap(MapIndex map);
    const Scene& scene() const { return m_scene; }
    const ActionMarks& marks() const { return m_marks; }

    /// Those in view, in the order of selecting.
    QList<PieceId> selection() const;
    void select(const QList<PieceId>& pieces);
    bool isExpanded(const PieceId& member) const { return m_expanded.contains(member); }
    void toggleExpanded(const PieceId& member);
    /// Shows a place: its map, and the view moved to it.
    void reveal(const Place& place);
    void reveal(const PieceId& piece);
    void setShowsPath(bool shows);

    const std::optional<Comparison>& comparison() const { return m_comparison; }
    void setComparison(std::optional<Comparison> comparison);

signals:
    void changed(hexlens::ChangeSet what);
    /// The view should bring this part of the map into sight, or if it is too large, the point.
    void focusRequested(const QRect& area, QPoint point);

private:
    void update(ChangeSet what, bool followsAction = false);
    void rebuildScene();
    void describeSteps(qsizetype alreadyKnown);

    std::shared_ptr<const Game> m_game;
    std::shared_ptr<ImageStore> m_images;
    Viewpoint m_viewpoint;
    std::shared_ptr<const GameView> m_view;
    qsizetype m_step = 0;
    qsizetype m_furthestStep = 0;
    bool m_followsAction = true;
    bool m_hidesSpoilers = false;
    bool m_showsPath = false;
    QList<StepReport> m_reports;
    std::optional<StepReport> m_currentReport;
    Job m_reporting;
    const MapDefinition* m_map = nullptr;
    FigureMemo m_figures;
    Scene m_scene;
    ActionMarks m_marks;
    QList<PieceId> m_selection;
    QSet<PieceId> m_expanded;
    std::optional<Comparison> m_comparison;
};

} // namespace hexlens
