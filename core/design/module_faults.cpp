#include "core/design/module_faults.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/design/parts/component_kinds.h"
#include "core/module/slot_paths.h"

namespace hexlens {
namespace {

class FaultFinder {
public:
    explicit FaultFinder(const ModuleSurvey& survey) : m_survey(&survey), m_module(survey.module().get()) {}

    void checkGpids()
    {
        QHash<QString, const Element*> owners;
        m_survey->names().forEach([&](const Element& element, const Mention& mention) {
            // Traits inside a marker's own definition are not looked at by VASSAL.
            if (mention.kind != NameKind::Gpid || element.addition != 0 || mention.where.contains(u'▸'))
                return;
            if (!java::parseInt(
                    mention.name.section(u':', -1))) // one that an extension gave has its id in front
                add(Problem::DuplicateGpid, mention.name, element,
                    Tr::tr("Its gpid \"%1\" is not a whole number.").arg(mention.name));
            else if (const Element* first = owners.value(mention.name))
                add(Problem::DuplicateGpid, mention.name, element,
                    Tr::tr("Its gpid %1 is also that of %2.").arg(mention.name, tree().addressOf(*first)));
            owners.insert(mention.name, owners.value(mention.name, &element));
        });
        QList<const Element*> lacking = tree().all();
        lacking.removeIf([](const Element* element) {
            return !isPieceSlot(*element) || !element->value("gpid").isEmpty();
        });
        if (!lacking.isEmpty())
            add(Problem::DuplicateGpid, {}, *lacking.first(),
                Tr::tr("This is the first of %n slot(s) with no gpid, whose pieces cannot be refreshed.",
                       nullptr, toInt(lacking.size())));
    }

    void checkReferences()
    {
        m_survey->names().forEach([this](const Element& element, const Mention& mention) {
            if (mention.role != Mention::Role::Needs || isThere(element, mention))
                return;
            Problem problem =
                mention.kind == NameKind::Image ? Problem::MissingImage : Problem::BrokenReference;
            problem = mention.kind == NameKind::Prototype ? Problem::MissingPrototype : problem;
            const QString name = mention.kind == NameKind::SlotPath
                                     ? splitSequence(mention.name, '/').last().section(u':', 1)
                                     : mention.name;
            found.append({problem, kindWord(mention.kind) + u':' + mention.name,
                          Tr::tr("%1 names what the module does not have. %2: \"%3\".")
                              .arg(m_survey->describe({&element, mention}), kindTitle(mention.kind), name),
                          &element});
        });
        for (const Element* prototype : m_module->prototypes().definitions()) {
            const QString name = prototype->value("name");
            if (const Element* later = m_module->prototypes().find(name);
                later != prototype && later->addition == 0)
                add(Problem::BrokenReference, "prototypes:"_L1 + name, *prototype,
                    Tr::tr("A later prototype has the same name, and is used in its place."));
        }
    }

    void checkPlayable(const QList<const Element*>& withCdata)
    {
        const QList<const Element*>& all = tree().all();
        const auto firstOf = [&](const std::function<bool(const Element&)>& test) {
            return std::ranges::find_if(all, [&](const Element* element) { return test(*element); });
        };
        // A module's own class may be its encoder.
        if (firstOf([](const Element& one) {
                return one.is("BasicCommandEncoder") || !one.className.startsWith("VASSAL."_L1);
            })
            > firstOf(&isPieceSlot))
            add(Problem::Unplayable, u"encoder"_s, tree().root(),
                Tr::tr("No BasicCommandEncoder stands before the first piece, so at-start pieces never "
                       "appear."));
        if (firstOf([](const Element& one) { return one.kind().endsWith("GlobalOptions"_L1); })
            > firstOf(MapDefinition::isMap))
            add(Problem::Unplayable, u"options"_s, tree().root(),
                Tr::tr("No GlobalOptions stands before the first map, so that map is never shown."));
        for (const MapDefinition& map : m_module->maps())
            checkMap(map);
        for (const Element* element : withCdata)
            add(Problem::Unplayable, u"cdata"_s, *element,
                Tr::tr("Its text is in a CDATA section, which VASSAL reads as empty."));
        for (const Element* element : all) {
            if (element->is("PredefinedSetup") && element->flag("useFile", true) && !element->flag("isMenu")
                && element->value("file").isEmpty())
                add(Problem::BrokenReference, u"set-up"_s, *element,
                    Tr::tr("It says that it has a saved game, and names none."));
        }
    }

    QList<ModuleFault> found;

private:
    const ComponentTree& tree() const { return m_survey->tree(); }

    void add(Problem problem, const QString& what, const Element& element, const QString& message)
    {
        found.append({problem, what, Error{message}.in(tree().addressOf(element)).message, &element});
    }

    void checkMap(const MapDefinition& map)
    {
        QStringList missing;
        for (const QString& handler : mapHandlerClasses()) {
            // A module's own class is taken for the handler that its name ends in.
            const QString kind = handler.section(u'.', -1);
            if (std::ranges::none_of(map.element->children,
                                     [&](const Element& child) { return child.kind().contains(kind); }))
                missing.append(kind);
        }
        // Without the others it can still be played on, as on a hand.
        const bool isStuck = missing.contains("PieceMover"_L1) || missing.contains("KeyBufferer"_L1);
        const bool hasOwnCode = std::ranges::any_of(map.element->children, [](const Element& child) {
            return !child.className.startsWith("VASSAL."_L1);
        });
        if (isStuck && !hasOwnCode)
            add(Problem::Unplayable, "handlers:"_L1 + missing.join(u' '), *map.element,
                Tr::tr("It lacks parts that answer the mouse and the keys: %1.").arg(missing.join(", "_L1)));
        if (map.boards().isEmpty() && !map.hasVaslBoards() && map.boardLender.isEmpty())
            add(Problem::Unplayable, u"boards"_s, *map.element, Tr::tr("It has no board."));
    }

    bool isThere(const Element& element, const Mention& mention)
    {
        const QString& name = mention.name;
        switch (mention.kind) {
        case NameKind::Image:
            return isNoImage(name) || name.startsWith(u'/') || name.contains(u'$')
                   || m_module->assets().imageEntry(name) || isBuiltInImage(name);
        case NameKind::File: return m_module->assets().contains(name);
        case NameKind::Map: return m_module->findMap(name) != nullptr;
        case NameKind::SlotPath: return isSlotThere(name);
        case NameKind::Board: {
            const Element* around =
                holdsPiece(element) ? nullptr : tree().around(element, MapDefinition::isMap);
            const auto map = std::ranges::find(m_module->maps(), around, &MapDefinition::element);
            if (map != m_module->maps().end() && map->boardLender.isEmpty())
                return map->hasVaslBoards() || map->boardNames().contains(name);
            return m_module->vaslMap() != nullptr || m_survey->names().defines(mention.kind, name);
        }
        case NameKind::Prototype: return name.contains(u'$') || m_survey->names().defines(mention.kind, name);
        default: return m_survey->names().defines(mention.kind, name);
        }
    }

    /// VASSAL takes a sibling for a slot that it does not find, which places the wrong piece.
    bool isSlotThere(const QString& path)
    {
        if (!m_paths.contains(path)) {
            const Element* slot = slotAt(tree().root(), path);
            m_paths.insert(path, slot != nullptr
                                     && nameInPaths(*slot)
                                            == splitSequence(splitSequence(path, '/').last(), ':').value(1));
        }
        return m_paths.value(path);
    }

    const ModuleSurvey* m_survey;
    const Module* m_module;
    QHash<QString, bool> m_paths;
};

void collectCdata(const Component& component, const Element& element, QList<const Element*>& found)
{
    if (component.hasCdata())
        found.append(&element);
    for (qsizetype i = 0; i < std::min<qsizetype>(component.children.size(), std::ssize(element.children));
         ++i)
        collectCdata(component.children[i], element.children[i], found);
}

} // namespace

QList<ModuleFault> faultsOf(const ModuleSurvey& survey, const QList<const Element*>& withCdata)
{
    FaultFinder finder(survey);
    finder.checkPlayable(withCdata);
    finder.checkGpids();
    finder.checkReferences();
    return finder.found;
}

Diagnostics checkDesign(const Module::Pointer& module)
{
    const Assets& assets = module->assets();
    const QByteArray xml =
        assets.read(assets.contains(u"buildFile.xml"_s) ? u"buildFile.xml"_s : u"buildFile"_s)
            .value_or(QByteArray());
    QList<const Element*> withCdata;
    if (const Result<BuildFile> build = xml.contains("<![CDATA[") ? BuildFile::parse(xml) : fail(QString()))
        collectCdata(build->root, module->root(), withCdata);
    Diagnostics diagnostics;
    for (const ModuleFault& fault : faultsOf(ModuleSurvey(module), withCdata)) {
        if (fault.problem != Problem::MissingImage && fault.problem != Problem::MissingPrototype)
            diagnostics.warn(fault.problem, fault.message);
    }
    return diagnostics;
}

} // namespace hexlens
