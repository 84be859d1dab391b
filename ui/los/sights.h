#pragma once

#include "core/los/explanation.h"
#include "core/los/survey.h"
#include "core/report/ruler.h"
#include "ui/los/terrain_model.h"

namespace hexlens {

/// The line that is being drawn, and those that are pinned. They are judged anew as the game goes on.
class Sights : public QObject {
    Q_OBJECT

public:
    /// A line of sight on VASL's boards, and a ruler anywhere else.
    using Line = std::variant<los::Explanation, Measurement>;

    Sights(Document& document, TerrainModel& terrain, QObject* parent);

    TerrainModel& terrain() const { return *m_terrain; }
    const std::optional<Line>& current() const { return m_current; }
    /// Null unless the current line is a line of sight.
    const los::Explanation* explanation() const;
    const QList<Line>& pinned() const { return m_pinned; }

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
    /// The same lines as another viewpoint sees them.
    QList<SightMark> marksFor(const GameView& view) const;
    /// The current line as the module's own thread would have measured it.
    Result<ThreadRecord> record() const;

signals:
    void changed();

private:
    bool isOnMapInView(const Line& line) const;
    void judgeAgain();

    Document* m_document;
    TerrainModel* m_terrain;
    std::optional<Line> m_current;
    QList<Line> m_pinned;
    /// Those of the maps that are not in view.
    QList<Line> m_pinnedElsewhere;
};

} // namespace hexlens
