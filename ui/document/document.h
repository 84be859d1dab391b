#pragma once

#include "core/queries/step_report.h"
#include "core/render/scene.h"
#include "ui/document/job.h"

#include <map>

namespace hexlens {

enum class Change : std::uint16_t {
    Game = 1, ///< another one is open
    Viewpoint = 2,
    State = 4,    ///< by a step or an edit
    Timeline = 8, ///< its steps, or their reports
    Map = 16,     ///< told only by panes, since the document has no map
    Selection = 32,
    Comparison = 64,
    Action = 128,      ///< a step of the replay was turned to, and the panes should show where it happens
    Preferences = 256, ///< the module's, which its formulas may read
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

/// The open game, and all that the window's parts share about it: the step, the viewpoint and the selection.
///
/// They show only what `view` and the reports give. The `Editor` changes the game, and hands it here. Which
/// map is in view is each `MapPane`'s own matter. A `Job` does whatever would hold up the window.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts with an empty game, so there always is one.
    Document();

    void open(Game game, std::shared_ptr<ImageStore> images, const Viewpoint& viewpoint, qsizetype step);
    /// The same game with other steps. The step in view stays in view, or the last one if it is gone.
    void setGame(std::shared_ptr<const Game> game);
    /// Also turns to one of those steps, so that the window changes only once for an edit or an undo.
    void setGame(std::shared_ptr<const Game> game, qsizetype step);
    bool isOpen() const { return m_game->origin != Origin::Nothing; }
    const std::shared_ptr<const Game>& game() const { return m_game; }
    const std::shared_ptr<ImageStore>& images() const { return m_images; }

    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// The module's preferences stay, since they belong to the user and not to a seat.
    void setViewpoint(Viewpoint viewpoint);
    void setPreferences(const ModulePreferences& changed);
    const std::shared_ptr<const GameView>& view() const { return m_view; }

    /// In play, clicks keep to the module's rules for selecting, and the player's own deeds need no crosses.
    bool isPlayed() const { return m_isPlayed; }
    void setPlayed(bool isPlayed) { m_isPlayed = isPlayed; }

    qsizetype step() const { return m_step; }
    qsizetype stepCount() const { return m_game->timeline.stepCount(); }
    bool isAtEnd() const { return m_step == stepCount(); }
    void goTo(qsizetype step);
    void setFollowsAction(bool follows) { m_followsAction = follows; }
    /// The last step that may be told of: the end, or with spoilers hidden the furthest one seen.
    qsizetype lastKnownStep() const { return m_hidesSpoilers ? m_furthestStep : stepCount(); }
    void setHidesSpoilers(bool hides);
    /// Of step 1 and on. They are worked out in the background, from the first.
    const QList<StepReport>& reports() const { return m_reports; }
    const std::optional<StepReport>& currentReport() const { return m_currentReport; }

    /// Those in view, in the order of selecting.
    QList<PieceId> selection() const;
    void select(const QList<PieceId>& pieces);
    bool isExpanded(const PieceId& member) const { return m_expanded.contains(member); }
    void toggleExpanded(const PieceId& member);
    /// Shows these of the selected pieces face up, until the selection changes.
    void peekAt(const QList<PieceId>& pieces);
    void switchView(const ViewSwitch& change);
    /// What is selected, spread out and switched off, as that map's scene needs it.
    SceneOptions sceneOptions(MapIndex map) const;
    /// Asks the panes to show a place.
    void reveal(const Place& place) { emit revealRequested(place); }
    void reveal(const PieceId& piece);
    void setShowsPath(bool shows);
    /// The piece whose path through the game is to be drawn, if there is one.
    std::optional<PieceId> tracedPiece() const;

    const std::optional<Comparison>& comparison() const { return m_comparison; }
    void setComparison(std::optional<Comparison> comparison);

signals:
    /// Only for the panes, so that whoever receives `changed` finds all maps and scenes up to date.
    void changing(hexlens::ChangeSet what);
    void changed(hexlens::ChangeSet what);
    void revealRequested(const hexlens::Place& place);

private:
    void update(ChangeSet what);
    void describeSteps(qsizetype alreadyKnown);

    std::shared_ptr<const Game> m_game;
    std::shared_ptr<ImageStore> m_images;
    Viewpoint m_viewpoint;
    std::shared_ptr<const GameView> m_view;
    qsizetype m_step = 0;
    qsizetype m_furthestStep = 0;
    bool m_isPlayed = false;
    bool m_followsAction = true;
    bool m_hidesSpoilers = false;
    bool m_showsPath = false;
    QList<StepReport> m_reports;
    std::optional<StepReport> m_currentReport;
    Job m_reporting;
    QList<PieceId> m_selection;
    QSet<PieceId> m_expanded;
    QSet<PieceId> m_peeked;
    std::map<MapIndex, MapSwitches> m_switches;
    std::optional<Comparison> m_comparison;
};

} // namespace hexlens
