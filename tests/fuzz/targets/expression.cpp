#include "core/expr/filter.h"
#include "tests/expr/sample_scope.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/uses.h"

namespace hexlens::fuzz {
namespace {

/// The input is a format, and also a filter. A piece in a small game answers the game's functions.
class ExpressionTarget final : public Target {
public:
    QList<QByteArray> seeds() const override { return seedLines(u"expressions.txt"_s); }

    bool run(const QByteArray& input) const override
    {
        const QString text = QString::fromUtf8(input);
        const Format format(text);
        Evaluation evaluation;
        const PieceInPlay piece(m_view.asSeen(evaluation), *m_view.pieces().front());
        static_cast<void>(format.evaluate(piece));
        const Result<QString> alone = format.evaluate(test::SampleScope());
        require(!format.syntaxError() || !alone, "what does not parse has no value");
        require(alone ? alone->size() <= limits::expressionText : !alone.error().message.isEmpty(),
                "a value is bounded, and an error says why");

        const Filter filter(text);
        const Result<bool> accepted = filter.accepts(test::SampleScope());
        require(!filter.syntaxError() || !accepted, "what does not parse accepts nothing");
        return !format.syntaxError();
    }

private:
    Game m_game = test::makeGame(test::makeModule(),
                                 {"MainBoardPicker\tBoard\t0\t0",
                                  test::addPiece("1", "A", "Main;50;50", {{"mark;n,s", "5,abc"}}),
                                  test::addPiece("2", "B", "Main;250;50", {{"mark;n,f", "2147483647,1.5"}}),
                                  "+/3/stack/Main;50;50;1"});
    GameView m_view{test::endOf(m_game), test::referee()};
};

} // namespace

std::unique_ptr<Target> expressionTarget()
{
    return std::make_unique<ExpressionTarget>();
}

} // namespace hexlens::fuzz
