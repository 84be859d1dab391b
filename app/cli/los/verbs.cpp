#include "app/cli/los/los_verbs.h"

namespace hexlens {

QList<Verb> losVerbs()
{
    return {los::hexesVerb(), los::losVerb(), los::visibleVerb()};
}

} // namespace hexlens
