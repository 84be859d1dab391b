#include "core/operations/los/line_pairs.h"

#include "core/base/workers.h"
#include "core/operations/los/pair_writer.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/los/survey.h"

#include <QTemporaryFile>
#include <QTextStream>
#include <QtConcurrentMap>

namespace hexlens::los {
namespace {

PairWriter::Found findAlong(const Battlefield& field, const Line& line, bool wantsMarginal)
{
    const Trace answer = trace(field, line.from, line.to);
    return {answer.verdict(),
            answer.reason,
            answer.range,
            answer.hindrances.total(),
            field.map().frame().toMap(answer.point),
            isOverOverlay(field, line.from, line.to),
            wantsMarginal && isMarginal(field, line.from, line.to, answer)};
}

std::vector<PairWriter::Found> findForAll(const Battlefield& field, const std::vector<PairRow>& rows,
                                          bool wantsMarginal)
{
    constexpr std::size_t rowsInATask = 128;
    std::vector<PairWriter::Found> found(rows.size());
    std::vector<std::size_t> firsts;
    for (std::size_t first = 0; first < rows.size(); first += rowsInATask)
        firsts.push_back(first);
    QtConcurrent::blockingMap(workers(), firsts, [&](std::size_t first) {
        for (std::size_t i = first; i < std::min(first + rowsInATask, rows.size()); ++i) {
            if (rows[i].line)
                found[i] = findAlong(field, *rows[i].line, wantsMarginal);
        }
    });
    return found;
}

/// It names the first few, and counts the rest.
class Unanswered {
public:
    void note(const PairRow& row, const QString& path)
    {
        if (++m_count <= mostNamed)
            m_named.warn(Problem::BadData,
                         row.line.error().in(Tr::tr("line %1").arg(row.number)).in(path).message);
    }

    void tell(Call& call)
    {
        if (m_count > mostNamed)
            m_named.warn(Problem::BadData,
                         Tr::tr("Further rows without an answer: %1.").arg(m_count - mostNamed));
        call.warn(m_named);
    }

private:
    static constexpr qint64 mostNamed = 1000;

    Diagnostics m_named;
    qint64 m_count = 0;
};

} // namespace

Result<Answer> answerPairs(Call& call, const Battlefield& field)
{
    constexpr qint64 charactersInAPart = 200'000;
    const QString path = call.text("pairs");
    const Result<std::shared_ptr<QFile>> input = call.context().openToRead(path);
    TRY(input);
    const auto spool = std::make_shared<QTemporaryFile>();
    const auto cannotSpool = [&] {
        return fail(Tr::tr("Cannot write the results: %1").arg(spool->errorString()));
    };
    if (!spool->open())
        return cannotSpool();

    QTextStream text(input->get());
    PairReader reader(field);
    const bool wantsMarginal = call.has("marginal");
    PairWriter writer(field.map(), call.wantsJson(), wantsMarginal);
    Unanswered unanswered;
    for (bool isLast = false; !isLast;) {
        const double share = (*input)->size() > 0 ? static_cast<double>((*input)->pos())
                                                        / static_cast<double>((*input)->size())
                                                  : 0;
        TRY(call.progress().report(Tr::tr("Tracing lines of sight"), share));
        const QString part = text.read(charactersInAPart);
        isLast = part.isEmpty();
        const Result<std::vector<PairRow>> rows = reader.read(part, isLast);
        if (!rows || (*input)->error() != QFileDevice::NoError)
            return fail((rows ? Error{(*input)->errorString()} : rows.error()).in(path));
        const std::vector<PairWriter::Found> found = findForAll(field, *rows, wantsMarginal);
        for (std::size_t i = 0; const PairRow& row : *rows) {
            if (row.line) {
                writer.add(*row.line, found[i]);
            } else {
                writer.addUnanswered(row);
                unanswered.note(row, path);
            }
            ++i;
        }
        if (const QByteArray bytes = writer.take(); spool->write(bytes) != bytes.size())
            return cannotSpool();
    }
    if (!spool->flush() || !spool->seek(0))
        return cannotSpool();
    unanswered.tell(call);
    return Answer{.spool = spool};
}

} // namespace hexlens::los
