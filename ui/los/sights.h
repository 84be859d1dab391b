#pragma once

#include "core/queries/ruler.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/los/survey.h"
#include "ui/los/terrain_model.h"

namespace hexlens {

/// The line that is being drawn in the active pane, and those that are pinned. They are judged anew as the
/// game goes on.
class Sights : public QObject {
    Q_OBJECT

public:
    /// A line of sight on VASL's boards, and a ruler anywhere else.
    using Line = std::variant<los::Explanation, Measurement>;

    Sights(MapPanes& panes, TerrainModel& terrain);

    TerrainModel& terrain() const { return *m_terrain; }
    /// Whether the active pane has lines of sight, and not only a ruler.
    bool hasTerrain() const { return m_terrain->isShownIn(m_panes->active()); }
    const std::optional<Line>& current() const { return m_current; }
    /// Null unless the current line is a line of sight.
    const los::Explanation* explanation() const;
    /// Those on the active pane's map.
    const QList<Line>& pinned() const { return m_pinned; }
    /// All that lie on that pane's map, the current one last.
    QList<Line> linesIn(const MapPane& pane) const;

    void look(const los::End& from, const los::End& to);
    void measure(QLine line);
    /// Ends as players type them.
    Result<void> type(const QString& from, const QString& to);
    void clear();
    void pin();
    void takeUp(qsizetype pinnedIndex);
    void unpinAll();

    QString textOf(const Line& line) const;
    SightMark markOf(const Line& line) const;
    /// A pane's lines as another viewpoint sees them.
    QList<SightMark> marksFor(const MapPane& pane, const GameView& view) const;
    /// The current line as the module's own thread would have measured it.
    Result<ThreadRecord> record() const;

signals:
    void changed();

private:
    bool liesIn(const MapPane& pane, const Line& line) const;
    void followActiveMap();
    void judgeAgain();

    const MapPanes* m_panes;
    Document* m_document;
    TerrainModel* m_terrain;
    std::optional<Line> m_current;
    QList<Line> m_pinned;
    /// Those on the other maps.
    QList<Line> m_pinnedElsewhere;
};

} // namespace hexlens
