#include "core/vasl/los/explanation.h"
#include "tests/bench/measure.h"
#include "tests/vasl/terrain/corpus.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTextStream>

namespace hexlens::bench {
namespace {

using test::VaslCorpus;

/// As VASL was timed: the median of five passes, after two unmeasured ones.
double warmMilliseconds(const std::function<void()>& work)
{
    std::vector<double> passes(7);
    std::ranges::generate(passes, [&] { return cpuMilliseconds(work); });
    return percentile({passes.begin() + 2, passes.end()}, 0.5);
}

struct TimedMap {
    const char* name;
    double vaslLinesPerSecond;
    const char* timedOn = nullptr; ///< if VASL was not timed on this map itself
};

constexpr std::array<TimedMap, 11> timedMaps{{{"bd03", 9070},
                                              {"bd01", 7190},
                                              {"bd04", 6440},
                                              {"bd09", 5020},
                                              {"bdBFPB", 5000},
                                              {"bdDinant", 3800},
                                              {"bd27", 2550},
                                              {"counters", 6440, "bd04"},
                                              {"streets-of-stalingrad", 7190, "bd01"},
                                              {"bdBFPDW2b", 6440, "bd04"},
                                              {"bdLFT9", 6440, "bd04"}}};

void benchLines(VaslCorpus& corpus, const TimedMap& timed, QCryptographicHash& hash)
{
    const QString name = QLatin1StringView(timed.name);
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
    const double theirs = 1e6 / timed.vaslLinesPerSecond;
    const QString baseline = QLatin1StringView(timed.timedOn == nullptr ? timed.name : timed.timedOn);
    report(u"A line of sight on %1, one thread, mean of %2: %3 times VASL's rate"_s.arg(name)
               .arg(lines.size())
               .arg(theirs / ours, 0, 'f', 0),
           ours, u"a thirtieth of VASL's time on %1"_s.arg(baseline), theirs / 30, u"µs"_s, 1);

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

void benchBuilding(VaslCorpus& corpus, const QString& name, double vaslMilliseconds)
{
    const Game game = corpus.open(name);
    const double ours = warmMilliseconds([&] {
        Diagnostics ignored;
        test::must(los::buildLosMap(VaslCorpus::layoutOf(game), ignored));
    });
    report(u"Building the LOS map of %1"_s.arg(name), ours, u"VASL"_s, vaslMilliseconds, u"ms"_s, 0.25);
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
    report(
        u"The visibility of the %1 locations of six-boards from one, median of %2 (95th percentile %3 ms)"_s
            .arg(ends.size())
            .arg(times.size())
            .arg(percentile(times, 0.95), 0, 'f', 1),
        percentile(times, 0.5), u"a 60 Hz frame"_s, 1000.0 / 60, u"ms"_s, 1);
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
    for (const TimedMap& timed : timedMaps)
        benchLines(corpus, timed, hash);
    QTextStream(stdout) << "The hash of those answers, which tuning must not change\n    "
                        << hash.result().toHex().left(16) << Qt::endl;
    benchBuilding(corpus, u"six-boards"_s, 420);
    benchVisibility(corpus);
}

} // namespace hexlens::bench
