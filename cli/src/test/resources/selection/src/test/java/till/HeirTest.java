package till;

class HeirTest extends Contract {}
