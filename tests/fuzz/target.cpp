#include "tests/fuzz/target.h"

namespace hexlens::fuzz {

std::map<QString, TargetMaker> allTargets()
{
    return {
        {u"envelope"_s, envelopeTarget},    {u"commands"_s, commandsTarget},     {u"chains"_s, chainsTarget},
        {u"build-file"_s, buildFileTarget}, {u"expression"_s, expressionTarget}, {u"layout"_s, layoutTarget},
        {u"los-data"_s, losDataTarget},     {u"orders"_s, ordersTarget},         {u"live"_s, liveTarget}};
}

void require(bool holds, const char* law)
{
    if (!holds)
        qFatal("This law is broken: %s", law);
}

QString fuzzPath(const QString& name)
{
    return test::fixturePath("../fuzz/"_L1 + name);
}

QList<QByteArray> seedLines(const QString& name)
{
    return test::readFile(fuzzPath("seeds/"_L1 + name)).trimmed().split('\n');
}

} // namespace hexlens::fuzz
