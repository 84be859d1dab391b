#include "ui/live/live_actions.h"

#include "ui/live/live_dialog.h"
#include "ui/live/live_panel.h"
#include "ui/window/layouts.h"
#include "ui/window/open_actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace hexlens {
namespace {

/// Made when live play is first asked for, so that it costs other starts nothing.
class LivePlay final : public QObject {
public:
    LivePlay(const Desk& desk, const WindowParts& parts)
        : QObject(desk.window),
          m_desk(desk),
          m_opening(parts.opening),
          m_game(new LiveGame(desk, *parts.opening)),
          m_choice(new Banner("crossing", Banner::Tone::Notice)),
          m_news(new Banner("liveNews", Banner::Tone::Notice))
    {
        auto* panel = new LivePanel(*m_game);
        m_dock = parts.addPanel("liveDock", Tr::tr("Live"), panel, {});
        parts.addBanner(m_choice);
        parts.addBanner(m_news);
        connect(panel, &LivePanel::connectWanted, this, &LivePlay::start);
        connect(panel, &LivePanel::settlingWanted, this, &LivePlay::offerChoice);
        connect(m_game, &LiveGame::told, this, &LivePlay::tell);
        connect(m_game, &LiveGame::begun, this, &LivePlay::welcome);
        connect(m_game, &LiveGame::changed, this, &LivePlay::followLink);
        connect(parts.layouts, &Layouts::shown, this, [this] {
            if (m_game->table() != nullptr)
                showPanel(!m_game->table()->hasGame());
        });
        // The words may name what the next viewer must not see.
        connect(desk.document, &Document::changed, this, [this](ChangeSet what) {
            if (what.testFlag(Change::Viewpoint) && m_choice->isVisible())
                offerChoice();
        });
    }

    void start()
    {
        if (m_game->table() != nullptr)
            showPanel(true);
        else if (m_desk.document->game()->module->isStandIn())
            m_opening->chooseModuleThen([this] { start(); });
        else
            askHowToPlayLive(m_desk, *m_game);
    }

private:
    /// As a tab beside the record, unless the player has put it elsewhere. Above it, it would take its lines.
    void showPanel(bool isInFront)
    {
        auto* record = m_desk.window->findChild<QDockWidget*>("stepsDock"_L1);
        if (m_dock->isHidden() && !record->isFloating())
            qobject_cast<QMainWindow*>(m_desk.window)->tabifyDockWidget(record, m_dock);
        m_dock->show();
        (isInFront ? m_dock : record)->raise();
    }

    void followLink()
    {
        const bool isLinked = m_game->table() != nullptr;
        if (std::exchange(m_isLinked, isLinked) == isLinked)
            return;
        m_choice->hide();
        m_news->hide();
        if (isLinked)
            QMetaObject::invokeMethod(this, [this] { showPanel(true); }, Qt::QueuedConnection);
    }

    void welcome()
    {
        if (m_desk.editor->holdsSeat())
            m_desk.editor->enter(Workspace::Play);
        showPanel(false);
        if (m_desk.editor->holdsSeat())
            return;
        m_news->say(Tr::tr("You are watching this game."),
                    {{Tr::tr("Take a Seat…"), [this] { m_desk.actions->find("playMode")->trigger(); }},
                     {Tr::tr("Only Watch"), [this] { watch(); }}});
    }

    /// As an observer in the roster, so that what they say bears their name.
    void watch()
    {
        if (m_game->table() == nullptr || !m_desk.document->view()->viewer().name.isEmpty())
            return;
        if (!m_desk.document->viewpoint().password)
            m_desk.document->setViewpoint({PlayerId(live::randomWord())});
        m_desk.document->goTo(m_desk.document->stepCount());
        m_desk.editor->play({action::Join{{}, m_game->table()->ownName()}});
    }

    void tell(const live::Event& event)
    {
        using enum live::Event::Kind;
        switch (event.kind) {
        case Rooms:
        case Talk: break;
        case Crossed:
        case Offered: offerChoice(); break;
        case Settled:
            offerChoice();
            m_desk.tell(event.sentence());
            break;
        case Synchronized:
        case Asked: m_desk.tell(event.sentence()); break;
        case Invited:
            m_news->say(event.sentence(),
                        {{Tr::tr("Join the Room"),
                          act([room = event.text](live::Table& table) { return table.join(room); })},
                         {Tr::tr("Not Now")}});
            break;
        case Agreed:
        case Whisper:
        case Online: m_news->sayBriefly(event.sentence().left(longestNotice)); break;
        default: m_news->say(event.sentence());
        }
    }

    std::function<void()> act(const std::function<Result<void>(live::Table&)>& deed)
    {
        return [this, deed] {
            const Result<void> done = m_game->table() != nullptr ? deed(*m_game->table()) : Result<void>();
            if (!done)
                m_news->say(done.error().message);
            offerChoice();
            emit m_game->changed();
        };
    }

    void offerChoice()
    {
        using live::Choice;
        const live::Table* table = m_game->table();
        if (table == nullptr || (table->crossings().isEmpty() && !table->hasOffer())) {
            m_choice->hide();
            return;
        }
        const bool isOffer = table->crossings().isEmpty();
        const int number = isOffer ? 0 : table->crossings().first().number;
        const auto choose = [&](Choice choice) {
            return act([=](live::Table& present) {
                return isOffer ? present.answerOffer(choice) : present.settle(number, choice);
            });
        };
        m_choice->say(isOffer ? live::Event{live::Event::Kind::Offered}.sentence()
                              : table->crossings().first().description(m_desk.document->viewpoint()) + u' '
                                    + Tr::tr("One player's choice settles it for all."),
                      {{Tr::tr("Keep Mine"), choose(Choice::Mine)},
                       {Tr::tr("Take Theirs"), choose(Choice::Theirs)},
                       {Tr::tr("Later")}});
    }

    static constexpr qsizetype longestNotice = 300;

    Desk m_desk;
    OpenActions* m_opening;
    LiveGame* m_game;
    Banner* m_choice;
    Banner* m_news;
    QDockWidget* m_dock = nullptr;
    bool m_isLinked = false;
};

} // namespace

void addLivePlay(const Desk& desk, const WindowParts& parts)
{
    QAction* action = desk.actions->add(parts.fileMenu, {"playLive", Tr::tr("Play &Live…")}, desk.window,
                                        [desk, parts, play = std::make_shared<LivePlay*>()] {
                                            if (*play == nullptr)
                                                *play = new LivePlay(desk, parts);
                                            (*play)->start();
                                        });
    parts.fileMenu->insertAction(desk.actions->find("openFolder"), action);
}

} // namespace hexlens
