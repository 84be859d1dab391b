#include "core/expr/allowance.h"

namespace hexlens::expr {

tl::unexpected<Error> tooManySteps()
{
    return fail(Tr::tr("The expression takes more than %1 steps").arg(limits::expressionSteps));
}

tl::unexpected<Error> textTooLong()
{
    return fail(Tr::tr("The text grows longer than %1 characters").arg(limits::expressionText));
}

} // namespace hexlens::expr
