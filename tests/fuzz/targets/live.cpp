#include "core/game/state_writer.h"
#include "core/session/writers.h"
#include "tests/fuzz/target.h"
#include "tests/live/club.h"

namespace hexlens::fuzz {
namespace {

/// The input is what arrives on a connection. It is given to a player, and to the server as another player's.
class LiveTarget final : public Target {
public:
    QList<QByteArray> seeds() const override
    {
        test::Club club;
        const test::Club::Member& alice = club.host();
        test::Club::Member& bob = club.guest(u"Bob"_s, "blue-pw");
        bob.act(u"{'do': 'move', 'piece': '3', 'to': 'D4'}"_s);
        must(bob.table->whisper(must(bob.table->findPerson(u"Alice"_s)), u"psst"_s));
        club.pass({});
        while (club.deliverUp(bob)) {
        }
        return {bob.sent.join('\n') + '\n', alice.down.join("\r\n") + '\n',
                saveText(alice.session().endState()) + "\nM/1/Main/9/9/null/Main/1/1/null/blue-pw\n",
                "LIST\tTest/Ford/a=name\\=A|id\\=a\nROOM_INFO\tFord=owner\\=a\\|locked\\=true\n"};
    }

    bool run(const QByteArray& input) const override
    {
        constexpr qint64 longest = 100'000;
        const Result<QList<QByteArray>> lines = live::LineReader().take(input, longest);
        if (!lines)
            return false;
        live::LineReader halves;
        const qsizetype middle = input.size() / 2;
        const QList<QByteArray> first = must(halves.take(input.first(middle), longest));
        require(first + must(halves.take(input.sliced(middle), longest)) == *lines,
                "lines do not depend on the packets");

        test::Club club;
        test::Club::Member& alice = club.host();
        test::Club::Member& bob = club.guest(u"Bob"_s, "blue-pw");
        alice.down += *lines;
        bob.up += *lines;
        club.deliver();
        for (const live::Crossing& crossing : QList(alice.table->crossings()))
            std::ignore = alice.table->settle(crossing.number, live::Choice::Mine);
        std::ignore = alice.table->answerOffer(live::Choice::Theirs);
        club.deliver();
        require(alice.session().endState().entities.isSound(), "the game stays sound");
        require(bytesOfWholeGame(alice.session()).has_value(), "the log can be written");
        return true;
    }

private:
    template <typename T>
    static T must(Result<T> result)
    {
        return test::must(std::move(result));
    }
};

} // namespace

std::unique_ptr<Target> liveTarget()
{
    return std::make_unique<LiveTarget>();
}

} // namespace hexlens::fuzz
