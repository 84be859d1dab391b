#include "core/vasl/los/end_text.h"
#include "core/vasl/los/explanation.h"
#include "tests/bench/measure.h"
#include "tests/vasl/terrain/corpus.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTextStream>

namespace hexlens::bench {
namespace {

using test::VaslCorpus;

/// The median of five passes, after two unmeasured ones.
double warmMilliseconds(const std::function<void()>& work)
{
    std::vector<double> passes(7);
    std::ranges::generate(passes, [&] { return cpuMilliseconds(work); });
    return percentile({passes.begin() + 2, passes.end()}, 0.5);
}

void benchLines(VaslCorpus& corpus, const QString& name, QCryptographicHash& hash)
{
    const los::Battlefield field = corpus.field(name);
    const std::vector<los::Line> lines = VaslCorpus::lines(field, name);
    std::vector<los::Trace> answers(lines.size());
    const double milliseconds = warmMilliseconds([&] {
        for (std::size_t i = 0; i < lines.size(); ++i)
            answers[i] = los::trace(field, lines[i].from, lines[i].to);
    });
    // The hash covers VASL's own sentences, which only the corpus has.
    const QHash<los::Reason, QString> sentences = VaslCorpus::sentences(name);
    for (const los::Trace& answer : answers) {
        hash.addData(u"%1 %2 %3 %4 %5\n"_s.arg(answer.range)
                         .arg(answer.hindrances.total())
                         .arg(answer.point.x())
                         .arg(answer.point.y())
                         .arg(sentences.value(answer.reason))
                         .toUtf8());
    }
    const double ours = 1e3 * milliseconds / static_cast<double>(lines.size());
    const double plain = cpuMilliseconds([&] {
        for (const los::Line& line : lines)
            los::trace(field, line.from, line.to, {.isPlain = true});
    });
    report(u"A line of sight on %1, one thread, mean of %2"_s.arg(name).arg(lines.size()), ours,
           u"judging every pixel"_s, 1e3 * plain / static_cast<double>(lines.size()), u"µs"_s, 0.5);

    const std::vector<los::Trace> vasls = answers;
    const double exact = warmMilliseconds([&] {
        for (std::size_t i = 0; i < lines.size(); ++i)
            answers[i] = los::trace(field, lines[i].from, lines[i].to, {.rules = los::RuleSet::Exact});
    });
    int differing = 0;
    for (std::size_t i = 0; i < lines.size(); ++i)
        differing += static_cast<int>(los::areDifferentAnswers(vasls[i], answers[i]));
    report(u"The exact thread on %1, which answers %2 of those lines otherwise"_s.arg(name).arg(differing),
           1e3 * exact / static_cast<double>(lines.size()), u"the walk by VASL's rules"_s, ours, u"µs"_s, 2);
}

void benchBuilding(VaslCorpus& corpus, const QString& name)
{
    const Game game = corpus.open(name);
    const double ours = warmMilliseconds([&] {
        Diagnostics ignored;
        test::must(los::buildLosMap(VaslCorpus::layoutOf(game), ignored));
    });
    reportTime(u"Building the LOS map of %1"_s.arg(name), ours, u"what a user notices"_s, 100);
}

void benchPairs(VaslCorpus& corpus)
{
    const QString name = u"bd04"_s;
    const los::Battlefield field = corpus.field(name);
    const std::vector<los::Line> lines = VaslCorpus::lines(field, name);
    const double engine = warmMilliseconds([&] {
        for (const los::Line& line : lines)
            los::trace(field, line.from, line.to);
    });
    QString rows;
    for (const los::Line& line : lines)
        rows += los::endText(field.map(), line.from) + u'\t' + los::endText(field.map(), line.to) + u'\n';
    const QTemporaryDir folder;
    const auto costOf = [&](int copies) {
        test::writeFile(folder.filePath(u"pairs.tsv"_s),
                        "from_hex\tto_hex\n" + rows.toUtf8().repeated(copies));
        return costOfRun(programPath(u"hexlens-cli"_s), folder.path(),
                         {u"los"_s, u"--board"_s, u"04"_s, u"--boards"_s, test::corpusPath(u"vasl/boards"_s),
                          u"--pairs"_s, u"pairs.tsv"_s});
    };
    const RunCost few = costOf(12);
    const RunCost many = costOf(120);
    const auto count = static_cast<double>(lines.size());
    report(u"los --pairs on %1, CPU time for each further line"_s.arg(name),
           1e3 * (many.milliseconds - few.milliseconds) / (108 * count), u"the trace alone"_s,
           1e3 * engine / count, u"µs"_s, 2);
    report(u"Its peak memory for %1 lines"_s.arg(120 * lines.size()), many.mebibytes, u"for a tenth"_s,
           few.mebibytes, u"MiB"_s, 1.1);
}

void benchVisibility(VaslCorpus& corpus)
{
    const los::Battlefield field = corpus.field(u"six-boards"_s);
    const std::vector<los::End> ends = los::allEnds(field);
    QRandomGenerator random(621);
    std::vector<double> times(200);
    std::ranges::generate(times, [&] {
        const los::End& from = ends[random.bounded(toInt(ends.size()))];
        return cpuMilliseconds([&] { los::visibilityFrom(field, from); });
    });
    reportTime(
        u"The visibility of the %1 locations of six-boards from one, median of %2 (95th percentile %3 ms)"_s
            .arg(ends.size())
            .arg(times.size())
            .arg(percentile(times, 0.95), 0, 'f', 1),
        percentile(times, 0.5), u"a 60 Hz frame"_s, 1000.0 / 60);
}

} // namespace

void benchLos()
{
    if (!test::hasVaslCorpus()) {
        reportSkipped(u"Line of sight"_s);
        return;
    }
    VaslCorpus corpus;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& name :
         u"bd03 bd01 bd04 bd09 bdBFPB bdDinant bd27 counters streets-of-stalingrad bdBFPDW2b bdLFT9"_s.split(
             u' '))
        benchLines(corpus, name, hash);
    QTextStream(stdout) << "The hash of those answers, which tuning must not change\n    "
                        << hash.result().toHex().left(16) << Qt::endl;
    benchBuilding(corpus, u"six-boards"_s);
    benchPairs(corpus);
    benchVisibility(corpus);
}

} // namespace hexlens::bench
