#pragma once

#include "core/vasl/los/battlefield.h"
#include "ui/mapview/map_panes.h"

namespace hexlens {

/// The LOS map of the document's boards, built off the UI thread once they have been painted.
class TerrainModel : public QObject {
    Q_OBJECT

public:
    explicit TerrainModel(MapPanes& panes);

    /// Null while it is being built, or if the game has no VASL boards.
    const los::LosMap::Pointer& map() const { return m_map; }
    /// Whether there is a LOS map, and the pane shows its boards.
    bool isShownIn(const MapPane& pane) const;
    /// With the counters in view. Null when `map` is.
    std::shared_ptr<const los::Battlefield> field() const;
    /// With the counters that another viewpoint sees.
    los::Battlefield fieldFor(const GameView& view) const;
    /// Why VASL's boards have no LOS map, if they have none.
    const QString& problem() const { return m_problem; }

    /// The night visibility range, or none by day. It is the game's own until another is set, and again
    /// whenever the game's changes.
    std::optional<int> nightRange() const { return m_nightRange; }
    void setNightRange(std::optional<int> range);

signals:
    /// All hexes and ends of the old map are void.
    void mapChanged();
    void countersChanged();
    /// The game has brought another night visibility range, or the day.
    void nightChanged();

private:
    void follow(ChangeSet what);
    void build();

    Document* m_document;
    std::shared_ptr<const BoardLayout> m_layout;
    los::LosMap::Pointer m_map;
    mutable std::shared_ptr<const los::Battlefield> m_field;
    std::optional<int> m_nightRange;
    std::optional<int> m_gamesNightRange;
    bool m_keepsLevels = false;
    QString m_problem;
    bool m_isDue = false;
    Job m_job;
};

} // namespace hexlens
