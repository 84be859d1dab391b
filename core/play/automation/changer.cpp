#include "core/play/automation/changer.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

int within(const Bounds& bounds, qint64 value)
{
    if (!bounds.isNumeric)
        return static_cast<std::int32_t>(value); // wraps as Java's int does
    const qint64 range = qint64{bounds.most} - bounds.least + 1;
    if (bounds.wraps && range > 0)
        return toInt(bounds.least + ((value - bounds.least) % range + range) % range);
    return toInt(std::max<qint64>(std::min<qint64>(value, bounds.most), bounds.least));
}

} // namespace

Bounds Bounds::of(const PropertyRange& range)
{
    const Bounds usual;
    return {range.kind == PropertyRange::Kind::Number, range.least.value_or(usual.least),
            range.most.value_or(usual.most), range.wraps};
}

Changer::Changer(const QString& text)
{
    const QStringList fields = splitSequence(text, ',');
    m_kind = (fields[0] + u'P').front();
    m_argument = fields.value(1, m_kind == u'I' ? u"1"_s : QString());
    m_choices = splitList(fields.value(2));
}

Changer Changer::sentBy(Automation& play, const Asker& sender) const
{
    Changer sent = *this;
    sent.m_argument = play.substituted(sender, m_argument);
    return sent;
}

std::optional<QString> Changer::newValue(Automation& play, const Asker& asker, const QString& old,
                                         const Bounds& bounds) const
{
    if (asks()) {
        Prompt question{m_argument, old};
        for (const QString& choice : m_choices)
            question.rule.choices.append({choice, choice});
        if (m_kind == u'R' && bounds.isNumeric)
            question.rule = {ValueRule::Editor::Number, bounds.least, bounds.most};
        const std::optional<QStringList> answer = play.ask({question});
        // The property would take the value of any `$name$`, even of one under a mask.
        if (answer && m_choices.isEmpty() && answer->first() != old && answer->first().count(u'$') > 1) {
            play.stop(Tr::tr("An answer cannot name a property between dollar signs."));
            return std::nullopt;
        }
        return answer ? std::optional(answer->first()) : std::nullopt;
    }
    QString argument = play.text(asker, m_argument);
    if (m_kind != u'I')
        return argument;
    const std::optional<int> value = old.isEmpty() ? 0 : java::parseInt(old);
    const std::optional<int> amount = java::parseInt(argument);
    if (value && amount)
        return QString::number(within(bounds, qint64{*value} + *amount));
    play.complain(Tr::tr("The module adds to a property, but it or the amount is no whole number."));
    return std::nullopt;
}

} // namespace hexlens
