#include "core/session/apply_orders.h"
#include "core/session/outcome.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/uses.h"

namespace hexlens::fuzz {
namespace {

/// The input is a list of orders for the fixture's game.
class OrdersTarget final : public Target {
public:
    QList<QByteArray> seeds() const override { return seedLines(u"orders.txt"_s); }

    bool run(const QByteArray& input) const override
    {
        const Result<QJsonArray> orders = parseOrders(QString::fromUtf8(input));
        if (!orders)
            return false;
        const Viewpoint viewpoint{PlayerId(u"red"_s), !input.endsWith(' ')};
        const Result<Session> edited = applyOrders(m_session, 0, viewpoint, *orders, {}, seededChance(1));
        if (!edited)
            return false;
        require(outcomeJson(*edited, 0, viewpoint).contains("changed"_L1), "orders have an outcome");
        QList<Step> steps;
        for (const Session::Batch& batch : edited->batches())
            steps += batch.steps;
        const SaveFile log = test::must(SaveFile::fromText(test::gameText({}) + logText(steps), u"a.vlog"_s));
        const auto textsOf = [](const Step& step) {
            QList<QByteArrayView> texts;
            for (const Slice& command : step.commands)
                texts.append(command.view());
            return texts;
        };
        require(std::ranges::equal(log.steps, steps, {}, textsOf, textsOf),
                "a log holds the commands of its orders, whatever text is in them");
        return true;
    }

private:
    Session m_session{test::openGame(test::fixturePath(u"traits/posed.vsav"_s))};
};

} // namespace

std::unique_ptr<Target> ordersTarget()
{
    return std::make_unique<OrdersTarget>();
}

} // namespace hexlens::fuzz
