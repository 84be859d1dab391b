#include "core/archive/files.h"
#include "core/base/workers.h"
#include "core/design/set_ups.h"
#include "core/session/safe_writer.h"
#include "tests/bench/measure.h"
#include "tests/bench/timed_window.h"
#include "tests/support/games.h"
#include "ui/design/design_page.h"

namespace hexlens::bench {
namespace {

constexpr int designRuns = 11;

double medianOfRuns(const std::function<void(int)>& work)
{
    std::vector<double> times;
    times.reserve(designRuns);
    for (int run = 0; run < designRuns; ++run)
        times.push_back(wallMilliseconds([&] { work(run); }));
    return percentile(times, 0.5);
}

const Element& mostUsedPrototype(const Design& design)
{
    return *std::ranges::max(design.module()->prototypes().definitions(), {}, [&](const Element* prototype) {
        return design.names()
            .where([name = prototype->value("name")](const Mention& mention) {
                return mention.kind == NameKind::Prototype && mention.name == name;
            })
            .size();
    });
}

void benchSavingModule(const Design& design)
{
    using namespace test;
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"module.vmod"_s);
    const QByteArray xml = must(design.draft().readStored(u"buildFile.xml"_s));
    const double baseline = medianOfRuns([&](int) {
        must(writeAtomically(folder.filePath(u"copy.vmod"_s), must(readWholeFile(design.draft().path()))));
        must(packZip({{u"buildFile.xml"_s, xml}}));
    });
    SafeWriter writer = SafeWriter::forModule({}, {});
    const QString copying = u"copying its file and packing its build file"_s;
    report(u"Saving Paths of Glory, median of %1"_s.arg(designRuns),
           medianOfRuns([&](int) { must(writer.write(path, must(design.draft().toBytes()))); }), copying,
           baseline, u"ms"_s, 2);
    report(u"Bringing its set-up up to date, which a save does after a change to a piece"_s,
           medianOfRuns([&](int) {
               ModuleDraft draft = design.draft();
               must(updateSetUps(design.module(), draft, {}, {.updatesDecks = true}));
           }),
           u"opening that set-up"_s, medianOfRuns([&](int) {
               must(Game::open({.path = design.module()->path(),
                                .setup = u"Deluxe Map - Historical Scenario"_s,
                                .module = design.module()},
                               {}));
           }),
           u"ms"_s, 10);
}

} // namespace

void benchDesigning()
{
    const QString what =
        u"Changing the most used prototype of Paths of Glory, until the window shows it, median of %1"_s.arg(
            designRuns);
    const QString path = test::corpusPath(u"vassal/paths-of-glory/paths-of-glory.vmod"_s);
    if (!QFileInfo::exists(path)) {
        reportSkipped(what);
        return;
    }
    TimedWindow window;
    window.open(path);
    window.findChild<QAction*>("designMode"_L1)->trigger();
    if (!QTest::qWaitFor([&] { return window.findChild<DesignPage*>() != nullptr; }, 60'000))
        qFatal("the design did not open");
    DesignDocument& document = window.findChild<DesignPage*>()->document();
    document.select({document.design().idOf(mostUsedPrototype(document.design()))});
    test::must(
        document.attempt({}, {document.forSelected({{"do"_L1, "add-trait"_L1}, {"trait"_L1, "label"_L1}})}));
    const double shown = medianOfRuns([&](int run) {
        TimedWindow::frame([&] {
            test::must(document.attempt(
                {},
                {document.forSelected(
                    {{"do"_L1, "set"_L1}, {"trait"_L1, 0}, {"field"_L1, "text"_L1}, {"value"_L1, run}})}));
        });
    });
    reportTime(what, shown, u"what a user notices"_s, 100);
    workers()->waitForDone();
    benchSavingModule(document.design());
}

} // namespace hexlens::bench
