#include "core/base/java.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexlens::operations {
namespace {

/// A number, which may stand in quotes as it may in an order.
std::optional<int> coordinateOf(const QJsonValue& value)
{
    const std::optional<double> number =
        value.isDouble() ? value.toDouble() : java::parseDouble(value.toString());
    if (!number || std::isnan(*number) || std::abs(*number) > limits::coordinate)
        return std::nullopt;
    return java::round(*number);
}

class GridQuestions {
public:
    GridQuestions(Call& call, const GameView& view) : m_call(&call), m_view(&view) {}

    Result<void> answerPoints(const QString& path)
    {
        const Result<QString> text = m_call->context().readText(path);
        TRY(text);
        const QStringList lines = text->split(u'\n');
        const QString task = Tr::tr("Working");
        for (qsizetype i = 0; i < lines.size(); ++i) {
            m_call->showTask(task, i, lines.size());
            const Result<void> answered =
                lines[i].trimmed().isEmpty() ? Result<void>() : answerLine(lines[i]);
            if (!answered)
                return fail(answered.error().in(Tr::tr("line %1").arg(i + 1)).in(path));
        }
        return {};
    }

    Result<void> answerOne()
    {
        const Result<const MapDefinition*> map =
            m_call->map(*m_view, {.places = m_call->textsOf({"at", "to"})});
        TRY(map);
        const Result<QPoint> point = findPlace(*m_view, **map, m_call->text("at"));
        TRY(point);
        const BoardLayout& layout = m_view->state().layout((*map)->index);
        QJsonObject row = describe(**map, *point);
        QJsonArray neighbours;
        for (const QPoint neighbour : layout.neighbours(*point))
            neighbours.append(
                QJsonObject{{"x"_L1, neighbour.x()},
                            {"y"_L1, neighbour.y()},
                            {"location"_L1, locationName(asSeen(), {(*map)->index, neighbour})}});
        row.insert("neighbours"_L1, neighbours);
        if (m_call->has("to")) {
            const Result<QPoint> target = findPlace(*m_view, **map, m_call->text("to"));
            TRY(target);
            row.insert("range"_L1, layout.range(*point, *target));
        }
        m_rows.append(row);
        return {};
    }

    const QList<QJsonObject>& rows() const { return m_rows; }

private:
    GameAsSeen asSeen() { return m_view->asSeen(m_evaluation); }

    QJsonObject describe(const MapDefinition& map, QPoint point)
    {
        const QPoint snapped = m_view->state().layout(map.index).snap(point);
        return {{"map"_L1, map.name},
                {"x"_L1, point.x()},
                {"y"_L1, point.y()},
                {"snap"_L1, QJsonArray{snapped.x(), snapped.y()}},
                {"location"_L1, locationName(asSeen(), {map.index, point})}};
    }

    Result<QPoint> pointOf(const QJsonObject& question, const MapDefinition& map)
    {
        if (!question.contains("x"_L1) && question["location"_L1].isString())
            return findPlace(*m_view, map, question["location"_L1].toString());
        const std::optional<int> x = coordinateOf(question["x"_L1]);
        const std::optional<int> y = coordinateOf(question["y"_L1]);
        if (!x || !y)
            return fail(Tr::tr("it needs the numbers \"x\" and \"y\", or a \"location\"."));
        return QPoint(*x, *y);
    }

    Result<void> answerLine(const QString& line)
    {
        QJsonParseError error;
        const QJsonDocument parsed = QJsonDocument::fromJson(line.toUtf8(), &error);
        if (parsed.isNull())
            return fail(Tr::tr("each line must be one JSON object (%1).").arg(error.errorString()));
        if (!parsed.isObject())
            return fail(Tr::tr("each line must be one JSON object, not a list."));
        const QJsonObject question = parsed.object();
        for (const QString& key : question.keys()) {
            if (key != "map"_L1 && key.trimmed().compare("map"_L1, Qt::CaseInsensitive) == 0)
                return fail(Tr::tr("write \"map\", not \"%1\".").arg(key));
        }
        MapClues clues{m_call->textIfGiven("map")};
        clues.usual = m_mainMap;
        if (question.contains("map"_L1))
            clues.name = question["map"_L1].toVariant().toString();
        if (question["location"_L1].isString() && !question.contains("x"_L1))
            clues.places.append(question["location"_L1].toString());
        const Result<const MapDefinition*> map = findMap(*m_view, clues);
        TRY(map);
        const Result<QPoint> point = pointOf(question, **map);
        TRY(point);
        m_rows.append(describe(**map, *point));
        return {};
    }

    Call* m_call;
    const GameView* m_view;
    const MapDefinition* m_mainMap = m_view->mainMap();
    Evaluation m_evaluation;
    QList<QJsonObject> m_rows;
};

QString gridText(const QList<QJsonObject>& answers)
{
    QList<QStringList> rows{{Tr::tr("MAP"), Tr::tr("POINT"), Tr::tr("SNAP"), Tr::tr("LOCATION")}};
    QString more;
    for (const QJsonObject& answer : answers) {
        const QJsonArray snap = answer["snap"_L1].toArray();
        rows.append({answer["map"_L1].toString(),
                     u"%1,%2"_s.arg(answer["x"_L1].toInt()).arg(answer["y"_L1].toInt()),
                     u"%1,%2"_s.arg(snap[0].toInt()).arg(snap[1].toInt()), answer["location"_L1].toString()});
        QStringList neighbours;
        for (const QJsonValueConstRef neighbour : answer["neighbours"_L1].toArray())
            neighbours.append(neighbour.toObject().value("location"_L1).toString());
        if (!neighbours.isEmpty())
            more += printable(Tr::tr("Neighbours: %1").arg(neighbours.join(", "_L1))) + u'\n';
        if (answer.contains("range"_L1))
            more += Tr::tr("Range: %1").arg(answer["range"_L1].toInt()) + u'\n';
    }
    return alignedTable(rows) + more;
}

Result<Answer> runGrid(Call& call)
{
    if (call.has("points") == call.has("at"))
        return call.wrongCall(Tr::tr("grid needs either --at or --points."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    if (opened->view.module().isStandIn())
        return fail(Tr::tr("The grids are in the module. Name it with --module."));
    GridQuestions questions(call, opened->view);
    TRY(call.has("at") ? questions.answerOne() : questions.answerPoints(call.text("points")));
    return Answer{.text = call.wantsJson() ? QString() : gridText(questions.rows()),
                  .rows = questions.rows()};
}

} // namespace

Operation gridOperation()
{
    return {
        .name = u"grid"_s,
        .summary = Tr::tr("Names for points and points for names, with snapping, neighbours and range"),
        .parameters =
            {mapParameter(Tr::tr("The map. The default is the first that has pieces.")),
             textParameter("at", Tr::tr("A hex, region or zone, or x,y."), u"PLACE"_s),
             textParameter("to", Tr::tr("Also give the range from --at to this place."), u"PLACE"_s),
             textParameter(
                 "points",
                 Tr::tr("JSON lines with \"map\", and \"x\" and \"y\" or \"location\"; - is standard input."),
                 u"FILE"_s)},
        .run = runGrid,
        .verb = VerbForm{.example = u"game.vsav --at 0803 --to 1104"_s}};
}

} // namespace hexlens::operations
