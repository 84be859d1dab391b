#include "tests/design/drafting.h"

#include "core/base/json.h"
#include "core/design/parts/blank_module.h"
#include "core/design/parts/trait_form.h"

#include <QDirIterator>
#include <QJsonArray>

namespace hexlens::test {

QJsonArray ordersOf(QByteArray text)
{
    return must(parseJson(QString::fromUtf8('[' + text.replace('\'', '"').replace('`', "\\\"") + ']')))
        .array();
}

QList<QString> corpusModules()
{
    QStringList paths;
    for (QDirIterator file(corpusPath({}), {u"*.vmod"_s}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        paths.append(file.next());
    paths.sort();
    return paths;
}

Drafting::Drafting(const QByteArray& orders) : design(must(blankModule(u"Blank.vmod"_s)), {})
{
    run(orders);
}

Drafting Drafting::ofTraits()
{
    return Drafting(must(ModuleDraft::open(fixturePath(u"traits/traits.vmod"_s))));
}

void Drafting::run(const QByteArray& orders)
{
    report = {};
    for (const auto& order : ordersOf(orders)) {
        const Edited edited = must(applyDesignOrder(design, order));
        design = edited.design;
        report.append(edited.report);
    }
}

QString Drafting::refusalOf(const QByteArray& order) const
{
    return errorOf(applyDesignOrder(design, ordersOf(order).first()));
}

QString Drafting::traitField(const char* address, const char* trait, const char* field) const
{
    for (const DefinedTrait& one : must(Definition::parse(at(address).text)).traits) {
        if (isCalled(one, QString::fromUtf8(trait)))
            return must(findField(formOf(one), QString::fromUtf8(field))).typedValue();
    }
    failTest(u"there is no trait %1"_s.arg(QString::fromUtf8(trait)));
}

QByteArray Drafting::buildFile() const
{
    const VassalFile file = must(VassalFile::fromBytes(bytes(), {}));
    return must(file.archive->read(file.buildFileEntry()));
}

Game Drafting::start(const QString& setUp) const
{
    return must(Game::open({.path = design.module()->path(), .setup = setUp, .module = design.module()}, {}));
}

} // namespace hexlens::test
