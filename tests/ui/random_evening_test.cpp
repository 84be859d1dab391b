#include "tests/support/trial.h"
#include "tests/ui/window.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace hexlens::test {
namespace {

/// Rosa answers Bruno's log, which has put a unit on the extension's map and spent fuel.
class Evening {
public:
    explicit Evening(bool hasExtension)
    {
        if (hasExtension)
            m_trial.installExtension();
        m_trial.writeGame(
            m_lastFile, twoUnits(),
            {{movePiece("2", "Reserve;150;150", "null", "pw-blue"), "MutableProperty\tFuel\t9\t2\tModule"}});
        m_sent = stepTexts(m_trial.open(m_lastFile));
        m_window.emplace().open({m_trial.path(m_lastFile)});
        sitDown();
    }

    void doOneOf(QRandomGenerator& dice)
    {
        const std::array<std::pair<const char*, void (Evening::*)()>, 10> actions{
            {{"move", &Evening::play},
             {"roll", &Evening::roll},
             {"edit", &Evening::edit},
             {"undo", &Evening::undo},
             {"undo", &Evening::undo},
             {"redo", &Evening::redo},
             {"reply", &Evening::reply},
             {"finish", &Evening::finish},
             {"save", &Evening::save},
             {"crash", &Evening::crash}}};
        const auto& [name, action] = actions.at(dice.bounded(quint32{actions.size()}));
        m_story += u' ' + QString::fromLatin1(name);
        (this->*action)();
    }

    void checkNothingIsLost()
    {
        const auto areAllIn = [&](const QByteArray& kept) {
            return std::ranges::all_of(listed().join('\n').split('\n'),
                                       [&](const QByteArray& command) { return kept.contains(command); });
        };
        QByteArray files;
        for (const QString& name : QDir(m_trial.path()).entryList({u"*.vlog"_s}))
            files += stepTexts(m_trial.open(name)).join();
        require(areAllIn(files) || window().main().isWindowModified(), "a step in no file counts as saved");
        require(QTest::qWaitFor([&] { return areAllIn(files + journal()); }),
                "a step is in no file or journal");
    }

    void roll() { window().pressButton(u"Lot"_s); }

    void reply()
    {
        window().enter(Workspace::Review);
        window().pressButton(u"Your Turn"_s);
    }

    void finish()
    {
        if (!window().find<Editor>()->hasStepsToSend())
            return;
        m_lastFile = u"reply-%1.vlog"_s.arg(++m_replies);
        window().finishTurn(m_trial.path(m_lastFile));

        const Game reply = m_trial.openWithExtension({m_lastFile});
        m_sent += stepTexts(reply);
        for (const QByteArray& step : listed())
            require(m_sent.contains(step), "a listed step is in no reply");
        const GameView end(endOf(reply), referee());
        const QString extensionsPart = textOf(end, "2", u"$CurrentMap$ $LocationName$ $Fuel$"_s);
        require(extensionsPart == "Reserve B2 2"_L1,
                qPrintable("the extension's part is now "_L1 + extensionsPart));

        require(textOf(end, "1", u"$LocationName$"_s) == scoutsSquare(),
                "the reply ends in another position");
    }

private:
    Window& window()
    {
        return *m_window;
    } // NOLINT(bugprone-unchecked-optional-access): empty only in a crash
    QList<QByteArray> listed() { return stepTexts(*window().document().game()); }
    bool isRecording() { return window().find<Editor>()->session().recordingStart().has_value(); }
    QString scoutsSquare() { return textOf(*window().document().view(), "1", u"$LocationName$"_s); }

    void require(bool holds, const char* fault) const
    {
        if (!holds)
            failTest(QString::fromLatin1(fault) + ", after:"_L1 + m_story);
    }

    static QByteArray journal()
    {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                          + "/hexlens/unsaved"_L1);
        QByteArray all;
        for (const QString& name : folder.entryList({u"*.journal"_s})) {
            if (QFile file(folder.filePath(name)); file.open(QIODevice::ReadOnly))
                all += file.readAll();
        }
        return all;
    }

    void sitDown()
    {
        window().lookAs(u"pw-red"_s);
        window().waitForBoard();
        window().enter(Workspace::Play);
    }

    /// Always to a new square, so that no two steps are alike.
    void play()
    {
        const int square = ++m_moves;
        window().drag(window().pointOf(scoutsSquare()),
                      window().pointOf(QChar(u'A' + square % 7) + QString::number(1 + square / 7)));
    }

    void edit()
    {
        window().pressButton(u"Edit"_s);
        play();
        window().pressButton(u"Play"_s);
    }

    void undo()
    {
        window().press(QKeySequence::Undo);
        window().press(Qt::Key_End);
    }
    void redo()
    {
        window().press(Qt::CTRL | Qt::Key_Y);
        window().press(Qt::Key_End);
    }

    void save()
    {
        if (!window().main().isWindowModified())
            return;
        window().press(QKeySequence::Save);
        Window::waitFor("the save", [&] { return !window().main().isWindowModified(); });
        m_lastFile = QFileInfo(window().document().game()->save.path).fileName();
    }

    void crash()
    {
        const QList<QByteArray> before = listed();
        const bool isUnsaved = window().main().isWindowModified();
        const bool wasRecording = isRecording();
        m_window.reset();
        auto* offer = m_window.emplace(Window::Settings::Kept).find<Banner>("recovery");
        if (offer->isVisible()) {
            Window::clickButton(offer, u"Recover"_s);
            Window::waitFor("the edits", [&] { return window().document().isOpen() && listed() == before; });
            require(isRecording() == wasRecording, "the recording is forgotten");
        } else {
            require(!isUnsaved, "unsaved steps are not offered back");
            window().open({m_trial.path(m_lastFile)});
        }
        sitDown();
    }

    Trial m_trial;
    std::optional<Window> m_window;
    QString m_lastFile = u"received.vlog"_s;
    QList<QByteArray> m_sent; ///< the steps that Bruno has
    QString m_story;
    int m_moves = 0;
    int m_replies = 0;
};

} // namespace

class RandomEveningTest : public QObject {
    Q_OBJECT

private slots:
    static void everyListedStepIsInAFileOrTheJournal_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d, %s the extension", seed, seed % 2 == 0 ? "with" : "without") << seed;
    }
    static void everyListedStepIsInAFileOrTheJournal()
    {
        QFETCH(const int, seed);
        QRandomGenerator dice(static_cast<quint32>(seed));
        Evening evening(seed % 2 == 0);
        for (int action = 0; action < 30; ++action) {
            evening.doOneOf(dice);
            evening.checkNothingIsLost();
        }
        evening.roll();
        evening.reply();
        evening.finish();
    }
};

HEXLENS_TEST(RandomEveningTest, random_evening)

} // namespace hexlens::test

#include "random_evening_test.moc"
