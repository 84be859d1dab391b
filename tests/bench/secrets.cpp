#include "core/queries/step_report.h"
#include "core/session/apply_orders.h"
#include "tests/bench/large_games.h"
#include "tests/bench/measure.h"
#include "tests/support/games.h"

#include <QDir>

namespace hexlens::bench {
namespace {

constexpr int stepsAmongSecrets = 2000;

struct SecretCosts {
    double caption;
    double order;
};

SecretCosts costsAmong(int pieces)
{
    using namespace test;
    const QTemporaryDir folder;
    const Game game = openGame(writeMaskedArmy(folder, pieces, stepsAmongSecrets));
    const Viewpoint red = player("red");
    const auto medianOf = [](const std::function<void()>& work) {
        std::vector<double> times(5);
        std::ranges::generate(times, [&] { return cpuMilliseconds(work); });
        return percentile(times, 0.5);
    };
    constexpr int orderCount = 400;
    const QJsonArray orders = marchOrders(pieces, orderCount);
    return {1e3 * medianOf([&] { must(reportSteps(game, red, {})); }) / stepsAmongSecrets,
            1e3 * medianOf([&] { must(applyOrders(Session(game), stepsAmongSecrets, red, orders)); })
                / orderCount};
}

void compareWithOtherBuild(const QString& other)
{
    const QDir folder(test::corpusPath(u"vassal/longest-day"_s));
    const QStringList logs = folder.entryList({u"*.vlog"_s});
    for (const QStringList& verb : {QStringList{u"steps"_s}, {u"report"_s, u"--since"_s, u"0"_s}}) {
        const QString what = u"%1 on the nine logs of The Longest Day, median of 5"_s.arg(verb.join(u' '));
        if (logs.isEmpty()) {
            reportSkipped(what);
            continue;
        }
        std::vector<double> ours;
        std::vector<double> theirs;
        for (int run = 0; run < 5; ++run) {
            ours.push_back(costOfRun(programPath(u"hexlens-cli"_s), folder.path(), verb + logs).waited);
            theirs.push_back(costOfRun(other, folder.path(), verb + logs).waited);
        }
        report(what, percentile(ours, 0.5), u"the other build"_s, percentile(theirs, 0.5), u"ms"_s, 1);
    }
}

} // namespace

void benchSecrets()
{
    const SecretCosts few = costsAmong(800);
    const SecretCosts many = costsAmong(8000);
    report(u"A step's view and caption among 8,000 maskable pieces"_s, many.caption, u"among 800"_s,
           few.caption, u"µs"_s, 2);
    report(u"An order among them"_s, many.order, u"among 800"_s, few.order, u"µs"_s, 2);
    if (const std::optional<QString> other = baselinePath(u"hexlens-cli"_s))
        compareWithOtherBuild(*other);
}

} // namespace hexlens::bench
