/*
 * Wine has no UI Automation client, so the tests register this one in its place. It shows a window's classic controls
 * (edit, button, static) through the real interfaces, and so runs Sayso's COM calls for real. It proves their slots,
 * arguments and decoding, and nothing about what Windows' own client would answer. A method that Sayso does not use is
 * left null. Nothing is ever freed.
 */
#define COBJMACROS
#include <windows.h>
#include <uiautomation.h>

#define NEW(type, ...) ((void *)memcpy(HeapAlloc(GetProcessHeap(), 0, sizeof(type)), &(type){__VA_ARGS__}, sizeof(type)))
#define UNKNOWN .QueryInterface = (void *)itself, .AddRef = (void *)succeed, .Release = (void *)succeed

typedef struct { const void *methods; HWND window; int ends[2]; } Object;
typedef struct { const void *methods; int length; Object *items[256]; } List;

static HRESULT succeed(void) { return S_OK; }
static HRESULT itself(void *self, REFIID id, void **out) { *out = self; return S_OK; }
static HRESULT length(List *self, int *out) { *out = self->length; return S_OK; }
static HRESULT item(List *self, int index, Object **out) { *out = self->items[index]; return S_OK; }

static const IUIAutomationElementArrayVtbl list = { UNKNOWN, .get_Length = (void *)length, .GetElement = (void *)item };
static const IUIAutomationElementVtbl element;

static HRESULT give(HWND window, void **out) {
    *out = IsWindow(window) ? NEW(Object, &element, window) : NULL;
    return *out ? S_OK : E_FAIL;
}

static BSTR text_of(HWND window) {
    WCHAR text[4096] = {0};
    SendMessageW(window, WM_GETTEXT, ARRAYSIZE(text), (LPARAM)text);
    return SysAllocString(text);
}

static HWND focus(void) {
    GUITHREADINFO info = { sizeof info };
    GetGUIThreadInfo(0, &info);
    return info.hwndFocus;
}

/* Wine's headers lack the text interfaces, so their methods are placed by number. */
static HRESULT range_text(Object *self, int most, BSTR *out) {
    *out = SysAllocStringLen(text_of(self->window) + self->ends[0], self->ends[1] - self->ends[0]);
    return S_OK;
}

static HRESULT move_by_range(Object *self, int end, Object *other, int other_end) {
    self->ends[end] = other->ends[other_end];
    if (self->ends[0] > self->ends[1]) self->ends[!end] = self->ends[end];
    return S_OK;
}

/* As in many apps, a character is a whole code point. */
static HRESULT move_by_unit(Object *self, int end, int unit, int count, int *moved) {
    BSTR text = text_of(self->window);
    for (*moved = 0; *moved < count && text[self->ends[end]]; ++*moved) {
        self->ends[end] += IS_HIGH_SURROGATE(text[self->ends[end]]) ? 2 : 1;
    }
    return S_OK;
}

static HRESULT range_select(Object *self) {
    SendMessageW(self->window, EM_SETSEL, self->ends[0], self->ends[1]);
    return S_OK;
}

static const void *range[] = { [2] = succeed, [12] = range_text, [14] = move_by_unit, move_by_range, range_select };

static HRESULT selection(Object *self, void **out) {
    DWORD ends = SendMessageW(self->window, EM_GETSEL, 0, 0);
    *out = NEW(List, &list, 1, { NEW(Object, range, self->window, { LOWORD(ends), HIWORD(ends) }) });
    return S_OK;
}

static HRESULT whole(Object *self, void **out) {
    *out = NEW(Object, range, self->window, { 0, SysStringLen(text_of(self->window)) });
    return S_OK;
}

static const void *text_pattern[] = { [2] = succeed, [5] = selection, [7] = whole };

static HRESULT pattern(Object *self, PATTERNID id, REFIID wanted, void **out) {
    *out = id == UIA_TextPatternId ? NEW(Object, text_pattern, self->window) : NULL;
    return S_OK;
}

static HRESULT number(VARIANT *out, int value) { V_VT(out) = VT_I4; V_I4(out) = value; return S_OK; }
static HRESULT truth(VARIANT *out, BOOL value) { V_VT(out) = VT_BOOL; V_BOOL(out) = value ? -1 : 0; return S_OK; }
static HRESULT string(VARIANT *out, BSTR value) { V_VT(out) = VT_BSTR; V_BSTR(out) = value; return S_OK; }

static HRESULT array(VARIANT *out, VARTYPE type, int count, const void *values) {
    V_VT(out) = VT_ARRAY | type;
    V_ARRAY(out) = SafeArrayCreateVector(type, 0, count);
    memcpy(V_ARRAY(out)->pvData, values, count * V_ARRAY(out)->cbElements);
    return S_OK;
}

static HRESULT property(Object *self, PROPERTYID id, VARIANT *out) {
    HWND window = self->window;
    LONG style = GetWindowLongW(window, GWL_STYLE);
    WCHAR class[256];
    RECT place;
    GetClassNameW(window, class, ARRAYSIZE(class));
    GetWindowRect(window, &place);
    BOOL edit = !lstrcmpiW(class, L"Edit"), button = !lstrcmpiW(class, L"Button"), label = !lstrcmpiW(class, L"Static");

    switch (id) {
    case 30000: return array(out, VT_I4, 2, (int[]){ 42, HandleToLong(window) });
    case 30001:
        return array(out, VT_R8, 4, (double[]){ place.left, place.top, place.right - place.left, place.bottom - place.top });
    case 30003:
        return number(out, edit ? UIA_DocumentControlTypeId : button ? UIA_ButtonControlTypeId
            : label ? UIA_TextControlTypeId : UIA_PaneControlTypeId);
    case 30005: return string(out, edit ? NULL : text_of(window));
    case 30008: return truth(out, window == focus());
    case 30010: return truth(out, IsWindowEnabled(window));
    case 30012: return string(out, SysAllocString(class));
    case 30019: return truth(out, edit && style & ES_PASSWORD);
    case 30020: return number(out, HandleToLong(window));
    case 30022: return truth(out, !IsWindowVisible(window));
    case 30043: return truth(out, edit);
    case 30045: return string(out, text_of(window));
    case 30046: return truth(out, !edit || style & ES_READONLY);
    case 30096: return number(out, button && (style & BS_TYPEMASK) == BS_DEFPUSHBUTTON ? STATE_SYSTEM_DEFAULT : 0);
    default: V_VT(out) = VT_EMPTY; return S_OK;
    }
}

static HRESULT children(Object *self, enum TreeScope scope, Object *condition, void *request, List **out) {
    if (scope != TreeScope_Children) return E_INVALIDARG;
    List *found = *out = NEW(List, &list);
    for (HWND child = GetWindow(self->window, GW_CHILD); child; child = GetWindow(child, GW_HWNDNEXT)) {
        if (IsWindowVisible(child) || !condition->ends[0]) give(child, (void **)&found->items[found->length++]);
    }
    return S_OK;
}

static HRESULT updated(Object *self, void *request, void **out) { return give(self->window, out); }

static const IUIAutomationElementVtbl element = {
    UNKNOWN, .FindAllBuildCache = (void *)children, .BuildUpdatedCache = (void *)updated,
    .GetCurrentPropertyValue = (void *)property, .GetCachedPropertyValue = (void *)property,
    .GetCurrentPatternAs = (void *)pattern,
};

static HRESULT parent(void *self, Object *child, void *request, void **out) {
    return give(GetAncestor(child->window, GA_PARENT), out);
}

static const IUIAutomationTreeWalkerVtbl walker = { UNKNOWN, .GetParentElementBuildCache = (void *)parent };
static const IUIAutomationCacheRequestVtbl request = { UNKNOWN, .AddProperty = (void *)succeed, .put_TreeFilter = (void *)succeed };
static const IUIAutomationConditionVtbl condition = { UNKNOWN };

static HRESULT from_handle(void *self, HWND window, void *request, void **out) { return give(window, out); }
static HRESULT from_point(void *self, POINT point, void *request, void **out) { return give(WindowFromPoint(point), out); }
static HRESULT focused(void *self, void *request, void **out) { return give(focus(), out); }
static HRESULT new_walker(void *self, void **out) { *out = NEW(Object, &walker); return S_OK; }
static HRESULT new_request(void *self, void **out) { *out = NEW(Object, &request); return S_OK; }
static HRESULT anything(void *self, void **out) { *out = NEW(Object, &condition); return S_OK; }

static HRESULT on_screen(void *self, PROPERTYID id, VARIANT value, void **out) {
    if (id != UIA_IsOffscreenPropertyId || V_VT(&value) != VT_BOOL || V_BOOL(&value)) return E_INVALIDARG;
    *out = NEW(Object, &condition, NULL, { TRUE });
    return S_OK;
}

static const IUIAutomationVtbl automation = {
    UNKNOWN, .ElementFromHandleBuildCache = (void *)from_handle, .ElementFromPointBuildCache = (void *)from_point,
    .GetFocusedElementBuildCache = (void *)focused, .get_RawViewWalker = (void *)new_walker,
    .CreateCacheRequest = (void *)new_request, .CreateTrueCondition = (void *)anything,
    .CreatePropertyCondition = (void *)on_screen,
};

static HRESULT create(void *self, void *outer, REFIID id, void **out) { *out = NEW(Object, &automation); return S_OK; }
static const IClassFactoryVtbl factory = { UNKNOWN, .CreateInstance = (void *)create };

HRESULT WINAPI DllGetClassObject(REFCLSID class, REFIID id, void **out) { *out = NEW(Object, &factory); return S_OK; }
