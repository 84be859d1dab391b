#include "core/operations/los/line_pairs.h"

#include "core/operations/los/cell_table.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/los/pair_table.h"
#include "core/vasl/los/survey.h"

namespace hexlens::los {
namespace {

QList<QJsonValue> answerCells(const Battlefield& field, const Line& line, bool wantsMarginal)
{
    const LosMap& map = field.map();
    const Trace answer = trace(field, line.from, line.to);
    const QPoint point = map.frame().toMap(answer.point);
    const auto ifKnown = [&](const QJsonValue& value) {
        return answer.verdict() == Verdict::NoData ? QJsonValue() : value;
    };
    const auto ifBlocked = [&](const QJsonValue& value) { return answer.isBlocked() ? value : QJsonValue(); };
    QList<QJsonValue> cells = endCells(map, line.from) + endCells(map, line.to)
                              + QList<QJsonValue>{answer.range,
                                                  ifKnown(answer.isBlocked()),
                                                  ifBlocked(point.x()),
                                                  ifBlocked(point.y()),
                                                  ifKnown(answer.hindrances.total()),
                                                  plainWords(answer.reason),
                                                  isOverOverlay(field, line.from, line.to)};
    if (wantsMarginal)
        cells.append(ifKnown(isMarginal(field, line.from, line.to, answer)));
    return cells << reasonCode(answer.reason);
}

/// The row as it was asked, and in place of a reason what is missing.
QList<QJsonValue> unansweredCells(const PairRow& row)
{
    const QList<QJsonValue> cells(row.cells.begin(), row.cells.end());
    return cells + QList<QJsonValue>(5) + QList<QJsonValue>{row.line.error().message};
}

} // namespace

Result<Answer> answerPairs(Call& call, const Battlefield& field)
{
    const QString path = call.text("pairs");
    const Result<QString> text = call.context().readText(path);
    TRY(text);
    const Result<std::vector<PairRow>> rows = readPairs(field, *text);
    if (!rows)
        return fail(rows.error().in(path));

    const bool wantsMarginal = call.has("marginal");
    std::vector<QList<QJsonValue>> answers(rows->size());
    const Result<void> done = forEachInParallel(
        rows->size(),
        [&](std::size_t i) {
            const PairRow& row = (*rows)[i];
            answers[i] = row.line ? answerCells(field, *row.line, wantsMarginal) : unansweredCells(row);
        },
        call.progress());
    TRY(done);
    Diagnostics unanswered;
    for (const PairRow& row : *rows) {
        if (!row.line)
            unanswered.warn(Problem::BadData,
                            row.line.error().in(Tr::tr("line %1").arg(row.number)).in(path).message);
    }
    call.warn(unanswered);

    QStringList columns =
        endColumns() + u"range blocked blocked_x blocked_y hindrances reason over_overlay"_s.split(u' ');
    if (wantsMarginal)
        columns.append(u"marginal"_s);
    columns.append(u"reason_code"_s);
    CellTable table(call, columns);
    for (const QList<QJsonValue>& cells : answers)
        table.add(cells);
    return table.answer();
}

} // namespace hexlens::los
