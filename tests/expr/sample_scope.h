#pragma once

#include "core/expr/format.h"

namespace hexlens::test {

/// One property of each kind, a broken one, and two game functions. It notes what it is asked.
class SampleScope final : public Scope {
public:
    Result<std::optional<QString>> property(const QString& name) const override
    {
        asked.append(name);
        if (name == u"broken")
            return fail(u"broken property"_s);
        return m_values.property(name);
    }

    Result<QString> call(const QString& function, const QStringList& arguments) const override
    {
        if (function == u"Echo")
            return arguments.join(u'|');
        if (function == u"Broken")
            return fail(u"broken function"_s);
        return Scope::call(function, arguments);
    }

    bool keepsLeadingZeros() const override { return leadingZeros; }
    StepBudget& budget() const override { return m_values.budget(); }

    bool leadingZeros = false;
    mutable QStringList asked;

private:
    FixedScope m_values{{{u"n"_s, u"5"_s},
                         {u"z"_s, u"007"_s},
                         {u"f"_s, u"1.5"_s},
                         {u"t"_s, u"true"_s},
                         {u"s"_s, u"abc"_s},
                         {u"big"_s, u"3000000000"_s},
                         {u"two words"_s, u"a b"_s}}};
};

/// The result, or `error: ` and the message.
inline QString outcomeOf(const Format& format, const Scope& scope = SampleScope())
{
    const auto result = format.evaluate(scope);
    return result ? *result : "error: "_L1 + result.error().message;
}

inline QString outcomeOf(const QString& text)
{
    return outcomeOf(Format(text));
}

} // namespace hexlens::test
