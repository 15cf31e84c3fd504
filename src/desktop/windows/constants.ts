// biome-ignore-all format: tables

/** By their names in the Windows SDK. The tests under Wine compile them against Wine's headers. */
export const win = {
  INPUT_MOUSE: 0, INPUT_KEYBOARD: 1, WHEEL_DELTA: 120,
  MOUSEEVENTF_MOVE: 0x1, MOUSEEVENTF_LEFTDOWN: 0x2, MOUSEEVENTF_LEFTUP: 0x4, MOUSEEVENTF_RIGHTDOWN: 0x8,
  MOUSEEVENTF_RIGHTUP: 0x10, MOUSEEVENTF_MIDDLEDOWN: 0x20, MOUSEEVENTF_MIDDLEUP: 0x40, MOUSEEVENTF_WHEEL: 0x800,
  MOUSEEVENTF_HWHEEL: 0x1000, MOUSEEVENTF_MOVE_NOCOALESCE: 0x2000, MOUSEEVENTF_VIRTUALDESK: 0x4000,
  MOUSEEVENTF_ABSOLUTE: 0x8000, KEYEVENTF_EXTENDEDKEY: 0x1, KEYEVENTF_KEYUP: 0x2, KEYEVENTF_UNICODE: 0x4,
  MAPVK_VK_TO_VSC: 0,

  VK_CONTROL: 0x11, VK_MENU: 0x12, VK_SHIFT: 0x10, VK_LWIN: 0x5b, VK_RETURN: 0x0d, VK_TAB: 0x09, VK_SPACE: 0x20,
  VK_ESCAPE: 0x1b, VK_BACK: 0x08, VK_DELETE: 0x2e, VK_INSERT: 0x2d, VK_APPS: 0x5d, VK_SNAPSHOT: 0x2c, VK_CAPITAL: 0x14,
  VK_UP: 0x26, VK_DOWN: 0x28, VK_LEFT: 0x25, VK_RIGHT: 0x27, VK_HOME: 0x24, VK_END: 0x23, VK_PRIOR: 0x21, VK_NEXT: 0x22,
  VK_F1: 0x70,

  SM_SWAPBUTTON: 23, SM_XVIRTUALSCREEN: 76, SM_YVIRTUALSCREEN: 77, SM_CXVIRTUALSCREEN: 78, SM_CYVIRTUALSCREEN: 79,
  MONITORINFOF_PRIMARY: 1, SRCCOPY: 0xcc0020, CAPTUREBLT: 0x40000000, DIB_RGB_COLORS: 0,

  GWL_STYLE: -16, GWL_EXSTYLE: -20, GW_OWNER: 4, GA_ROOT: 2, ES_MULTILINE: 0x4,
  WS_POPUP: 0x80000000, WS_CAPTION: 0xc00000, WS_THICKFRAME: 0x40000, WS_EX_DLGMODALFRAME: 0x1, WS_EX_TRANSPARENT: 0x20,
  WS_EX_TOOLWINDOW: 0x80, WS_EX_LAYERED: 0x80000, WS_EX_NOACTIVATE: 0x8000000,
  DWMWA_EXTENDED_FRAME_BOUNDS: 9, DWMWA_CLOAKED: 14,
  SW_MAXIMIZE: 3, SW_MINIMIZE: 6, SW_RESTORE: 9, SWP_NOZORDER: 0x4, SWP_NOACTIVATE: 0x10, SWP_ASYNCWINDOWPOS: 0x4000,
  PROCESS_QUERY_LIMITED_INFORMATION: 0x1000, TOKEN_QUERY: 0x8, TokenElevation: 20,

  WH_KEYBOARD_LL: 13, WH_MOUSE_LL: 14, HC_ACTION: 0, LLMHF_INJECTED: 0x1, LLKHF_INJECTED: 0x10, PM_REMOVE: 1,
  WM_CLOSE: 0x10, WM_KEYDOWN: 0x100, WM_SYSKEYDOWN: 0x104, WM_MOUSEMOVE: 0x200, WM_LBUTTONDOWN: 0x201,
  WM_RBUTTONDOWN: 0x204, WM_MBUTTONDOWN: 0x207, WM_XBUTTONDOWN: 0x20b, QS_SENDMESSAGE: 0x40, QS_POSTMESSAGE: 0x8,
  EVENT_SYSTEM_FOREGROUND: 0x3, EVENT_SYSTEM_MINIMIZEEND: 0x17, EVENT_OBJECT_CREATE: 0x8000, EVENT_OBJECT_REORDER: 0x8004,
  EVENT_OBJECT_TEXTSELECTIONCHANGED: 0x8014, OBJID_CARET: -8, OBJID_CURSOR: -9, WINEVENT_OUTOFCONTEXT: 0,

  COINIT_MULTITHREADED: 0, COINIT_APARTMENTTHREADED: 2, CLSCTX_INPROC_SERVER: 1, STGM_READ: 0,
  SIGDN_NORMALDISPLAY: 0, SIGDN_PARENTRELATIVEPARSING: 0x80018001,
  VT_I4: 3, VT_R8: 5, VT_BSTR: 8, VT_BOOL: 11, VT_ARRAY: 0x2000, STATE_SYSTEM_DEFAULT: 0x100,
  TreeScope_Children: 2, ToggleState_On: 1, UIA_TextPatternId: 10014, UIA_FormLandmarkTypeId: 80001,
  TextPatternRangeEndpoint_Start: 0, TextPatternRangeEndpoint_End: 1, TextUnit_Character: 0,
  ExpandCollapseState_Collapsed: 0, ExpandCollapseState_LeafNode: 3,
} as const;

/** `UIA_<name>PropertyId`. */
export const propertyIds = {
  RuntimeId: 30000, BoundingRectangle: 30001, ControlType: 30003, Name: 30005, HasKeyboardFocus: 30008, IsEnabled: 30010,
  AutomationId: 30011, ClassName: 30012, HelpText: 30013, IsPassword: 30019, NativeWindowHandle: 30020,
  IsOffscreen: 30022, FrameworkId: 30024, IsExpandCollapsePatternAvailable: 30028, IsTogglePatternAvailable: 30041,
  IsValuePatternAvailable: 30043, ValueValue: 30045, ValueIsReadOnly: 30046, RangeValueValue: 30047,
  RangeValueMinimum: 30049, RangeValueMaximum: 30050, ExpandCollapseExpandCollapseState: 30070, SelectionItemIsSelected: 30079,
  ToggleToggleState: 30086, LegacyIAccessibleState: 30096, AriaRole: 30101, AriaProperties: 30102, LandmarkType: 30157,
} as const;

/** `UIA_<name>ControlTypeId`. */
export const controlTypeIds = {
  Button: 50000, CheckBox: 50002, ComboBox: 50003, Edit: 50004, Hyperlink: 50005, Image: 50006, ListItem: 50007,
  List: 50008, Menu: 50009, MenuBar: 50010, MenuItem: 50011, RadioButton: 50013, ScrollBar: 50014, Slider: 50015,
  Spinner: 50016, TabItem: 50019, Text: 50020, ToolBar: 50021, Tree: 50023, TreeItem: 50024, Custom: 50025,
  DataGrid: 50028, DataItem: 50029, Document: 50030, SplitButton: 50031, HeaderItem: 50035, Table: 50036,
} as const;

/** Each COM method's place in its interface's table, and its parameters after `this`. */
export const comMethods = {
  "IUnknown.QueryInterface": [0, "void *", "void *"],
  "IUnknown.Release": [2],
  "IPersistFile.Load": [5, "str16", "uint32"],
  "IShellLinkW.GetPath": [3, "void *", "int", "void *", "uint32"],
  "IShellLinkW.GetWorkingDirectory": [8, "void *", "int"],
  "IShellLinkW.GetArguments": [10, "void *", "int"],
  "IShellItem.BindToHandler": [3, "void *", "void *", "void *", "void *"],
  "IShellItem.GetDisplayName": [5, "uint32", "void *"],
  "IEnumShellItems.Next": [3, "uint32", "void *", "void *"],
  "IUIAutomation.ElementFromHandleBuildCache": [10, "intptr_t", "void *", "void *"],
  "IUIAutomation.ElementFromPointBuildCache": [11, "POINT", "void *", "void *"],
  "IUIAutomation.GetFocusedElementBuildCache": [12, "void *", "void *"],
  "IUIAutomation.get_RawViewWalker": [16, "void *"],
  "IUIAutomation.CreateCacheRequest": [20, "void *"],
  "IUIAutomation.CreateTrueCondition": [21, "void *"],
  "IUIAutomation.CreatePropertyCondition": [23, "int", "VARIANT", "void *"],
  "IUIAutomationCacheRequest.AddProperty": [3, "int"],
  "IUIAutomationCacheRequest.put_TreeFilter": [9, "void *"],
  "IUIAutomationTreeWalker.GetParentElementBuildCache": [9, "void *", "void *", "void *"],
  "IUIAutomationElement.FindAllBuildCache": [8, "int", "void *", "void *", "void *"],
  "IUIAutomationElement.BuildUpdatedCache": [9, "void *", "void *"],
  "IUIAutomationElement.GetCurrentPropertyValue": [10, "int", "void *"],
  "IUIAutomationElement.GetCachedPropertyValue": [12, "int", "void *"],
  "IUIAutomationElement.GetCurrentPatternAs": [14, "int", "void *", "void *"],
  "IUIAutomationElementArray.get_Length": [3, "void *"],
  "IUIAutomationElementArray.GetElement": [4, "int", "void *"],
  "IUIAutomationTextPattern.GetSelection": [5, "void *"],
  "IUIAutomationTextPattern.get_DocumentRange": [7, "void *"],
  "IUIAutomationTextRangeArray.GetElement": [4, "int", "void *"],
  "IUIAutomationTextRange.GetText": [12, "int", "void *"],
  "IUIAutomationTextRange.MoveEndpointByUnit": [14, "int", "int", "int", "void *"],
  "IUIAutomationTextRange.MoveEndpointByRange": [15, "int", "void *", "int"],
  "IUIAutomationTextRange.Select": [16],
} as const;

export const guids = {
  CLSID_CUIAutomation8: "e22ad333-b25f-460c-83d0-0581107395c9",
  IID_IUIAutomation: "30cbe57d-d9d0-452a-ab13-7ac5ac4825ee",
  IID_IUIAutomationTextPattern: "32eba289-3583-42c9-9c59-3b6d9a1e9b6a",
  CLSID_ShellLink: "00021401-0000-0000-c000-000000000046",
  IID_IShellLinkW: "000214f9-0000-0000-c000-000000000046",
  IID_IPersistFile: "0000010b-0000-0000-c000-000000000046",
  IID_IShellItem: "43826d1e-e718-42ee-bc55-a1e261c37bfe",
  IID_IEnumShellItems: "70629033-e363-4a28-a567-0db78006e6d7",
  BHID_EnumItems: "94f60519-2850-4924-aa5a-d15e84868039",
} as const;
